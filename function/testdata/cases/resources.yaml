# The resources that cases name under `given`. The format of a case is behaviourCase in cases_test.go.
web:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web, tier: front}}
      spec: {containers: [{name: web, image: "web:1"}]}
db:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {serviceAccountName: storage, containers: [{name: db, image: "db:1"}]}
    volumeClaimTemplates: [{metadata: {name: data, labels: {app: db}}}]
migrate:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: migrate, image: "migrate:1"}]}
report:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report}
  spec:
    schedule: "@daily"
    jobTemplate:
      spec:
        template:
          spec: {restartPolicy: OnFailure, containers: [{name: report, image: "report:1"}]}
probe:
  apiVersion: v1
  kind: Pod
  metadata: {name: probe}
  spec: {containers: [{name: probe, image: "probe:1"}]}
legacy:
  apiVersion: v1
  kind: ReplicationController
  metadata: {name: legacy}
  spec:
    template:
      metadata: {labels: {app: legacy}}
      spec: {containers: [{name: legacy, image: "legacy:1"}]}
web-in-shop:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web, tier: front}}
      spec: {containers: [{name: web, image: "web:1"}]}

shop:
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {team: retail}}
front:
  apiVersion: v1
  kind: Service
  metadata: {name: front}
  spec: {selector: {tier: front}}
policy:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: guard}
  spec: {podSelector: {}}
monitor:
  apiVersion: monitoring.coreos.com/v1
  kind: PodMonitor
  metadata: {name: scrape, namespace: ops}
  spec: {selector: {matchLabels: {tier: front}}}
settings:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, labels: {team: platform}}

agents:
  apiVersion: app.terraform.io/v1alpha2
  kind: AgentPool
  metadata: {name: agents}
  spec: {agentDeployment: {replicas: 1}}
kafka:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {name: events, namespace: data}
  spec:
    brokerConfigGroups: {default: {brokerLabels: {rack: a}}}
    cruiseControlConfig: {}
    listenersConfig: {externalListeners: [{name: public}]}
bucket:
  apiVersion: terraform.core.oam.dev/v1beta2
  kind: Configuration
  metadata: {name: bucket, namespace: infra, labels: {team: cloud}}
  spec: {path: bucket}

release:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: store, namespace: shop}
  spec: {interval: 10m, chartRef: {kind: OCIRepository, name: store}}

# Kinds that podmeta does not know.
runner:
  apiVersion: example.com/v1
  kind: Runner
  metadata: {name: ci}
  spec:
    template:
      spec: {containers: [{name: ci, image: "ci:1"}]}
pipeline:
  apiVersion: example.com/v1
  kind: Pipeline
  metadata: {name: build}
  spec:
    steps:
    - {type: job, template: {spec: {containers: [{name: test, image: "test:1"}]}}}
    - {type: approval}
    pools: {small: {size: 1}, large: {size: 8}}
runner-crd:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: runners.example.com}
  spec: {group: example.com, names: {kind: Runner, plural: runners}}
