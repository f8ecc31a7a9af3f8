apiVersion: v1
kind: Namespace
metadata:
  name: airflow
  labels:
    example.com/cost-center: cc-4100
    istio-injection: enabled
---
# The scheduler creates a pod for each task, which no manifest describes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
  namespace: airflow
spec:
  selector:
    matchLabels:
      component: scheduler
  template:
    metadata:
      labels:
        component: scheduler
        example.com/cost-center: cc-4100
    spec:
      containers:
      - name: scheduler
        image: apache/airflow:3.0.2
        args: [scheduler]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-cluster-fleet-2902e9a297d2ee15
  annotations:
    podmeta.dev/config: fleet
    podmeta.dev/scope: cluster
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-node-lease
        - kube-public
        - kube-system
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - pods
  matchConditions:
  - name: not-a-mirror-pod
    expression: "!('kubernetes.io/config.mirror' in object.metadata.?annotations.orValue({}))"
  - name: created-or-released
    expression: "(request.operation == 'CREATE' || oldObject.metadata.?ownerReferences.orValue([]).exists(owner, owner.?controller.orValue(false)) && !(object.metadata.?ownerReferences.orValue([]).exists(owner, owner.?controller.orValue(false))) && !request.userInfo.username.endsWith(':generic-garbage-collector'))"
  variables:
  - name: labels
    expression: "object.metadata.?labels.orValue({})"
  - name: annotations
    expression: "object.metadata.?annotations.orValue({})"
  - name: setLabels1
    expression: "{?'example.com/cost-center': namespaceObject.metadata.?labels[?'example.com/cost-center']}.transformMap(k, v, !(k in variables.labels), v)"
  - name: rule2
    expression: "object.spec.?restartPolicy.orValue('') in ['Never', 'OnFailure']"
  - name: newLabels1
    expression: "variables.rule2 ? {'sidecar.istio.io/inject': 'false'} : {}"
  - name: setLabels2
    expression: "[dyn(variables.setLabels1.transformMap(k, v, !(k in variables.newLabels1), v)), dyn(variables.newLabels1)].transformMapEntry(i, entries, entries)"
  - name: added1
    expression: "['example.com/cost-center', 'sidecar.istio.io/inject'].filter(k, k in variables.labels).filter(k, !oldObject.metadata.?managedFields.orValue([]).exists(f, 'f:' + k in f.?fieldsV1[?'f:metadata'][?'f:labels'].orValue({})))"
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "request.operation == 'CREATE' ? (has(object.metadata.labels) ? [] : [JSONPatch{op: 'add', path: '/metadata/labels', value: {}}]) + variables.setLabels2.transformList(k, v, JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) + ('sidecar.istio.io/inject' in variables.labels && 'sidecar.istio.io/inject' in variables.setLabels2 && variables.labels['sidecar.istio.io/inject'] != variables.setLabels2['sidecar.istio.io/inject'] && object.metadata.?ownerReferences.orValue([]).exists(owner, owner.?controller.orValue(false)) ? [JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('replaced.podmeta.dev/sidecar.istio.io_inject'), value: variables.labels['sidecar.istio.io/inject']}] : []) : variables.added1.map(k, JSONPatch{op: 'remove', path: '/metadata/labels/' + jsonpatch.escapeKey(k)}) + ('replaced.podmeta.dev/sidecar.istio.io_inject' in variables.labels ? [JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('sidecar.istio.io/inject'), value: variables.labels['replaced.podmeta.dev/sidecar.istio.io_inject']}, JSONPatch{op: 'remove', path: '/metadata/labels/' + jsonpatch.escapeKey('replaced.podmeta.dev/sidecar.istio.io_inject')}] : [])"
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: podmeta-cluster-fleet-2902e9a297d2ee15
  annotations:
    podmeta.dev/config: fleet
    podmeta.dev/scope: cluster
spec:
  policyName: podmeta-cluster-fleet-2902e9a297d2ee15
