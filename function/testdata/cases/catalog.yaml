- name: a key is changed or removed where a workflow's template has it, and added only to podMetadata
  given:
  - apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: etl}
    spec: {templates: [{name: load, metadata: {labels: {env: dev, old: x}}}, {name: plain}]}
  spec: {rules: [{labels: {env: prod, team: data}, remove: {labels: [old]}}]}
  changes:
  - Workflow/etl spec.podMetadata.labels.env = "prod"
  - Workflow/etl spec.podMetadata.labels.team = "data"
  - Workflow/etl spec.templates[0].metadata.labels.env = "prod"
  - Workflow/etl spec.templates[0].metadata.labels.old removed

- name: a trait goes with its own component
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec:
      components:
      - {name: web, type: webservice, traits: [{type: labels, properties: {mesh: "on"}}]}
      - {name: migrate, type: task@v2, traits: [{type: labels, properties: {mesh: "on"}}]}
  spec: {rules: [{selectors: [{lifecycle: batch}], labels: {mesh: "off"}}]}
  changes:
  - Application/shop spec.components[1].properties.labels.mesh = "off"
  - Application/shop spec.components[1].traits[0].properties.mesh = "off"
  results:
  - info immutable-template Application/shop spec.components[1] | delete it first

- name: a held resource keeps its selector, its reserved keys and its component's name
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec:
      components:
      - name: plain
        type: k8s-objects
        properties:
          objects:
          - {apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}}}}
          - {apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {run: b}}, template: {metadata: {labels: {run: b}}}}}
          - {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, spec: {replicas: 1}}
  spec:
    rules:
    - {selectors: [{component: object-deployment}], labels: {run: c}}
    - {selectors: [{component: object-alertmanager}], labels: {alertmanager: c}}
  results:
  - error own-selector Application/shop spec.components[0].properties.objects[1].<pod>.labels.run | run
  - error reserved-key Application/shop spec.components[0].properties.objects[2].spec.podMetadata.labels.alertmanager | the operator

- name: a declared component takes the place of a held resource's
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec:
      components:
      - type: k8s-objects
        properties: {objects: [{apiVersion: apps/v1, kind: Deployment, spec: {template: {}}}, {apiVersion: apps/v1, kind: Deployment, spec: {template: {}}}]}
  spec:
    workloads:
    - group: core.oam.dev
      kind: Application
      pods: [{component: object-deployment, at: "spec.components[].properties.objects[0].spec.template"}]
    rules: [{selectors: [{component: object-deployment}], labels: {env: prod}}]
  changes: ['Application/shop spec.components[0].properties.objects[0].<pod>.labels.env = "prod"']

- name: held resources that are not a list
  given: [{apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: shop}, spec: {components: [{type: k8s-objects, properties: {objects: {kind: Job}}}]}}]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error invalid-input Application/shop spec.components[0].properties.objects | must be a list

- name: a held HelmRelease is reported
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec: {components: [{type: raw, properties: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, spec: {}}}]}
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - warning unreachable Application/shop spec.components[0].properties | raw-helmrelease ... a resource of its own

- name: a KubeVela type that podmeta does not know is reported once, unless it is declared
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec: {components: [{name: api, type: company-service}, {name: cache, type: helmchart}]}
  spec:
    workloads: [{group: core.oam.dev, kind: Application, pods: [{component: own, at: "spec.components[type=company-service]", labels: properties.tags}]}]
    rules: [{labels: {env: prod}}]
  changes: ['Application/shop spec.components[0].properties.tags.env = "prod"']
  results:
  - "warning unreachable Application/shop spec.components[1] | scope: cluster ... does not know what a component of this type creates"

- name: each Terraform component has its own policy
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop, namespace: infra}
    spec: {components: [{name: assets, type: aws-s3}, {name: db, type: gcp-sql@v1}]}
  spec: {admission: {}, rules: [{labels: {env: prod}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-application-shop-terraform-assets-... added
  - MutatingAdmissionPolicyBinding/podmeta-application-shop-terraform-assets-... added
  - MutatingAdmissionPolicy/podmeta-application-shop-terraform-db-... added
  - MutatingAdmissionPolicyBinding/podmeta-application-shop-terraform-db-... added

- name: a Terraform component without a name has no policy
  given: [{apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: shop, namespace: infra}, spec: {components: [{type: aws-s3}]}}]
  spec: {admission: {}, rules: [{labels: {env: prod}}]}
  results:
  - error unreachable Application/infra/shop spec.components[0] | name is missing

- name: the pods' Namespace is the one that they run in
  given:
  - {apiVersion: v1, kind: Namespace, metadata: {name: logging, annotations: {owner: observability}}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {owner: shop}}}
  - {apiVersion: logging.banzaicloud.io/v1beta1, kind: Logging, metadata: {name: all}, spec: {controlNamespace: logging, fluentd: {}}}
  spec: {defaultNamespace: shop, rules: [{propagate: [{from: {kind: Namespace}, annotations: [owner]}]}]}
  changes: [Logging/all spec.fluentd.annotations.owner = "observability"]

- name: a chart's Jobs are reported to a rule for batch pods
  given:
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: store}
    spec: {source: {chart: store}, destination: {namespace: shop}}
  spec: {rules: [{selectors: [{lifecycle: batch}], labels: {env: prod}}]}
  results:
  - "warning unreachable Application/store spec.source.chart | batch pods ... scope: cluster"

- name: resources of one kind that cannot be reached give one warning
  given:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: store}, spec: {source: {chart: store}}}
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: blog}, spec: {source: {chart: blog}}}
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: wiki}, spec: {source: {chart: wiki}}}
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - warning unreachable Application/blog spec.source.chart | The same goes for 2 other resources

- name: but one each in verbose
  given:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: store}, spec: {source: {chart: store}}}
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: blog}, spec: {source: {chart: blog}}}
  spec: {verbose: true, rules: [{labels: {env: prod}}]}
  results:
  - warning unreachable Application/blog spec.source.chart | service pods
  - warning unreachable Application/store spec.source.chart | service pods

- name: and one each as errors
  given:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: store}, spec: {source: {chart: store}}}
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: blog}, spec: {source: {chart: blog}}}
  spec: {rules: [{selectors: [{kind: Application}], labels: {env: prod}}]}
  results:
  - error unreachable Application/blog spec.source.chart | service pods
  - error unreachable Application/store spec.source.chart | service pods

- name: a runner set's own labels win on its listener
  given:
  - apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: ci, labels: {env: dev, old: x, team: ci, other: y}}
    spec: {listenerTemplate: {spec: {containers: [{name: listener}]}}}
  spec: {rules: [{labels: {env: prod, team: ci}, remove: {labels: [old]}}]}
  changes:
  - AutoscalingRunnerSet/ci spec.listenerTemplate.metadata.labels.env = "prod"
  - AutoscalingRunnerSet/ci spec.listenerTemplate.metadata.labels.team = "ci"
  results:
  - warning unreachable AutoscalingRunnerSet/ci metadata.labels.env | "dev" from metadata.labels, which wins
  - warning unreachable AutoscalingRunnerSet/ci metadata.labels.old | "x" from metadata.labels, which wins

- name: a node pool is quiet when its Kafka is edited, and meets what that meets
  given:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: bus}, spec: {kafka: {}}}
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: pool, labels: {strimzi.io/cluster: bus}}, spec: {replicas: 3}}
  - {apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {name: new, labels: {strimzi.io/cluster: bus}}, spec: {template: {podSet: {}}}}
  spec: {rules: [{labels: {env: prod}, require: {labels: [env]}}]}
  changes: [Kafka/bus spec.kafka.template.pod.metadata.labels.env = "prod"]

- name: a node pool is reported if the rule leaves its Kafka out
  given:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: bus}, spec: {kafka: {}}}
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: pool, labels: {strimzi.io/cluster: bus}}, spec: {replicas: 3}}
  spec: {rules: [{exclude: [{kind: Kafka}], labels: {env: prod}}]}
  results:
  - warning unreachable KafkaNodePool/pool spec.template | from their Kafka

- name: a node pool is reported if its Kafka is another
  given:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: other}, spec: {kafka: {}}}
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: pool, labels: {strimzi.io/cluster: bus}}, spec: {replicas: 3}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Kafka/other spec.kafka.template.pod.metadata.labels.env = "prod"]
  results:
  - warning unreachable KafkaNodePool/pool spec.template | from their Kafka

- name: a node pool is reported if an older Strimzi would let its template hide the Kafka's
  given:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: bus}, spec: {kafka: {}}}
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: pool, labels: {strimzi.io/cluster: bus}}, spec: {template: {podSet: {}}}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Kafka/bus spec.kafka.template.pod.metadata.labels.env = "prod"]
  results:
  - warning unreachable KafkaNodePool/pool spec.template.pod | Before Strimzi 0.49

- name: pods that a shared field reaches need no policy
  given:
  - {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: db, namespace: data}, spec: {enableConnectionPooler: true, enableLogicalBackup: true}}
  spec: {admission: {}, rules: [{annotations: {owner: data}, require: {annotations: [owner]}}]}
  changes: [postgresql/data/db spec.podAnnotations.owner = "data"]
  results:
  - info shared-field postgresql/data/db spec.podAnnotations | connection pooler

- name: but they get one for labels, and for a key that is meant for them alone
  given:
  - {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: db, namespace: data}, spec: {enableConnectionPooler: true, enableLogicalBackup: true}}
  spec:
    admission: {}
    rules:
    - {selectors: [{lifecycle: service}], labels: {env: prod}}
    - {selectors: [{lifecycle: batch}], annotations: {owner: backups}}
  changes:
  - MutatingAdmissionPolicy/podmeta-postgresql-db-postgres-... added
  - MutatingAdmissionPolicyBinding/podmeta-postgresql-db-postgres-... added
  - MutatingAdmissionPolicy/podmeta-postgresql-db-pooler-... added
  - MutatingAdmissionPolicyBinding/podmeta-postgresql-db-pooler-... added
  - MutatingAdmissionPolicy/podmeta-postgresql-db-logical-backup-... added
  - MutatingAdmissionPolicyBinding/podmeta-postgresql-db-logical-backup-... added

- name: the labels that Ray's head Service selects on are reserved
  given: [{apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: ml}, spec: {headGroupSpec: {template: {}}, workerGroupSpecs: [{template: {}}]}}]
  spec: {rules: [{labels: {app.kubernetes.io/name: ml}}]}
  results:
  - error reserved-key RayCluster/ml spec.headGroupSpec.template.metadata.labels[app.kubernetes.io/name] | the operator

- name: a declaration's new paths are checked
  given: [web]
  spec:
    workloads:
    - group: example.com
      kind: Stack
      pods:
      - {component: a, when: spec.a or spec..b}
      - {component: b, at: spec.template, resources: "spec.items[]"}
      - {component: c, resources: .}
      - {component: d, when: spec, inherits: {kind: Pool}}
      - {component: e, when: spec, nameAt: "spec["}
    rules: [{labels: {env: prod}}]
  results:
  - error invalid-config PodMetadata/test spec.workloads[0].pods[0].when | bad path "spec..b"
  - error invalid-config PodMetadata/test spec.workloads[0].pods[1].at | cannot stand beside resources
  - error invalid-config PodMetadata/test spec.workloads[0].pods[2].resources | inside the resource
  - error invalid-config PodMetadata/test spec.workloads[0].pods[3].inherits | needs kind and nameAt
  - error invalid-config PodMetadata/test spec.workloads[0].pods[4].nameAt | bad path

- name: a Terraform component's policy goes when the component does
  given:
  - {apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: shop, namespace: infra}, spec: {components: [{name: assets, type: aws-s3}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata:
      name: of-a-removed-component
      annotations: {podmeta.dev/config: test, podmeta.dev/source: Application.core.oam.dev/infra/shop, podmeta.dev/component: terraform/db}
  spec: {admission: {}, rules: [{labels: {env: prod}}]}
  changes:
  - MutatingAdmissionPolicy/of-a-removed-component removed
  - MutatingAdmissionPolicy/podmeta-application-shop-terraform-assets-... added
  - MutatingAdmissionPolicyBinding/podmeta-application-shop-terraform-assets-... added

- name: a value that is not there is no error for pods that it could not reach
  given:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: store}, spec: {source: {chart: store}, destination: {namespace: shop}}}
  - {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: edge}, spec: {gatewayClassName: envoy}}
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}], labels: {version: {image: tag}}}]}
  results:
  - warning unreachable Application/store spec.source.chart | no field for labels
  - warning unreachable Gateway/edge spec | no field for labels
  quiet: [no-source]

- name: the advice to exclude a chart's pods covers its Jobs too
  given: [{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: store}, spec: {source: {chart: store}}}]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - "warning unreachable Application/store spec.source.chart | exclude {kind: Application, component: service|batch}"
