# The selectors of a pod spec, from k8s.io/api core/v1. Here the paths start at the pod spec.
- &term
  role: pod affinity
  at: affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[]
  selector: labelSelector
  namespaces: namespaces
  namespaceSelector: namespaceSelector
- <<: *term
  at: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm
- <<: *term
  role: pod anti-affinity
  at: affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[]
- <<: *term
  role: pod anti-affinity
  at: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm
- role: spread constraint
  at: topologySpreadConstraints[]
  selector: labelSelector
