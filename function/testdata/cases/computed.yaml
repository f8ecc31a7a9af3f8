- name: fields of the workload, as they were typed
  given: [{like: web-in-shop, metadata: {labels: {example.com/owner: data}}, spec: {replicas: 3, paused: false}}]
  spec:
    rules:
    - labels:
        service: {field: metadata.name}
        home: {field: metadata.namespace}
        owner: {field: "metadata.labels[example.com/owner]"}
        size: {field: spec.replicas}
        paused: {field: spec.paused}
        first: {field: "spec.template.spec.containers[0].name"}
        named: {field: "spec.template.spec.containers[name=web].name"}
  changes:
  - Deployment/shop/web <pod>.labels.service = "web"
  - Deployment/shop/web <pod>.labels.home = "shop"
  - Deployment/shop/web <pod>.labels.owner = "data"
  - Deployment/shop/web <pod>.labels.size = "3"
  - Deployment/shop/web <pod>.labels.paused = "false"
  - Deployment/shop/web <pod>.labels.first = "web"
  - Deployment/shop/web <pod>.labels.named = "web"

- name: the namespace falls back on the default one
  given: [web]
  spec: {defaultNamespace: shop, rules: [{labels: {home: {field: metadata.namespace}}}]}
  changes: [Deployment/web <pod>.labels.home = "shop"]

- name: fields of the pods' own Namespace and ServiceAccount, and of a named resource
  given:
  - {like: db, metadata: {namespace: shop}}
  - shop
  - {like: shop, metadata: {name: other, labels: {team: other}}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: storage, namespace: shop, labels: {owner: data}}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop, labels: {owner: nobody}}}
  - {like: settings, data: {ENV: prod}}
  spec:
    rules:
    - propagate: [{from: {kind: ServiceAccount}, labels: [owner]}]
      labels:
        billing: {field: metadata.labels.team, from: {kind: Namespace}}
        account: {field: metadata.labels.owner, from: {kind: ServiceAccount}}
        env: {field: data.ENV, from: {kind: ConfigMap, name: settings}}
  changes:
  - StatefulSet/shop/db <pod>.labels.owner = "data"
  - StatefulSet/shop/db <pod>.labels.billing = "retail"
  - StatefulSet/shop/db <pod>.labels.account = "data"
  - StatefulSet/shop/db <pod>.labels.env = "prod"

- name: a default stands in for a field, a source, a container or a tag that is not there
  given: [{like: web, spec: {template: {spec: {containers: [{name: web, image: web}]}}}}]
  spec:
    rules:
    - labels:
        a: {field: metadata.labels.team, default: 1.10}
        b: {field: data.ENV, from: {kind: ConfigMap}, default: b}
        c: {image: tag, container: other, default: c}
        d: {image: tag, default: latest}
  changes:
  - Deployment/web <pod>.labels.a = "1.10"
  - Deployment/web <pod>.labels.b = "b"
  - Deployment/web <pod>.labels.c = "c"
  - Deployment/web <pod>.labels.d = "latest"
  quiet: [no-source]

- name: a value that is not there says what would mend it, and a default hides no ambiguity
  given: [{like: web, spec: {template: {spec: {containers: [{name: web, image: web}, {name: proxy, image: proxy}]}}}}]
  spec:
    rules:
    - labels:
        a: {field: metadata.labels.team}
        b: {image: digest}
        c: {image: tag, container: other}
        d: {field: spec.selector, default: x}
        e: {field: "spec.template.spec.containers[].name", default: x}
        f: {field: metadata.labels.owner, from: {kind: ServiceAccount}}
  results:
  - error no-source Deployment/web spec.template | has no metadata.labels.team; give the value a default
  - error no-source Deployment/web spec.template | the image "web" of container "web" has no digest
  - error no-source Deployment/web spec.template | no container "other", only web, proxy
  - error no-source Deployment/web spec.template | spec.selector is a map
  - error no-source Deployment/web spec.template | leads to 2 values
  - error no-source Deployment/web spec.template | label "f" ... matches no resource

- name: the parts of an image, whatever its registry's port
  given:
  - like: web
    spec:
      template:
        metadata: {annotations: {kubectl.kubernetes.io/default-container: app}}
        spec:
          initContainers: [{name: setup, image: "setup:0.1"}]
          containers: [{name: proxy, image: "localhost:5000/proxy"}, {name: app, image: "registry.example.com:5000/shop/api:1.10@sha256:abc123"}]
  spec:
    rules:
    - labels: {name: {image: name}, tag: {image: tag}, digest: {image: digest}, init: {image: tag, container: setup}}
      annotations: {proxy: {image: name, container: proxy}, port: {image: tag, container: proxy, default: none}}
  changes:
  - Deployment/web <pod>.labels.name = "api"
  - Deployment/web <pod>.labels.tag = "1.10"
  - Deployment/web <pod>.labels.digest = "abc123"
  - Deployment/web <pod>.labels.init = "0.1"
  - Deployment/web <pod>.annotations.proxy = "proxy"
  - Deployment/web <pod>.annotations.port = "none"

- name: an operator's pod spec has images too, and a policy carries what is known at render time
  given: [{like: agents, spec: {agentDeployment: {spec: {containers: [{name: agent, image: "agent:2.0"}]}}}}, bucket]
  spec:
    admission: {}
    rules:
    - {selectors: [{kind: AgentPool}], labels: {version: {image: tag}}}
    - {selectors: [{kind: Configuration}], labels: {bucket: {field: spec.path}}}
  changes:
  - AgentPool/agents spec.agentDeployment.labels.version = "2.0"
  - MutatingAdmissionPolicy/podmeta-configuration-bucket-job-... added
  - MutatingAdmissionPolicyBinding/podmeta-configuration-bucket-job-... added

- name: a checksum does not pass over pods whose spec it cannot see
  given: [agents]
  spec: {rules: [{annotations: {config: {checksum: [ConfigMap]}}}]}
  results:
  - warning unreachable AgentPool/agents spec.agentDeployment.annotations | a pod spec that the manifest does not hold

- name: computed values meet onConflict and the checks, which say where they are from
  given: [{like: web, metadata: {annotations: {build: 1.2+3, blank: ""}}}]
  spec:
    rules:
    - labels: {build: {field: metadata.annotations.build}, blank: {field: metadata.annotations.blank}, a b: {field: metadata.name}}
    - {labels: {tier: {field: metadata.name}}, onConflict: fail}
    - labels: {app: {image: tag}}
  results:
  - error invalid-value Deployment/web <pod>.labels.build | from metadata.annotations.build of Deployment web ... fit
  - error empty-value Deployment/web <pod>.labels.blank | from metadata.annotations.blank
  - error invalid-key PodMetadata/test spec.rules[0].labels[a b] | a computed value
  - error conflict Deployment/web <pod>.labels.tier | wants "web"
  - error own-selector Deployment/web <pod>.labels.app | "app=web"

- name: fit makes a label of any text
  given: [{like: web, metadata: {annotations: {build: "-é1.2+3/a123456789b123456789c123456789d123456789e123456789f123._x"}}}]
  spec: {rules: [{labels: {build: {field: metadata.annotations.build, fit: true}}}]}
  changes: [Deployment/web <pod>.labels.build = "1.2_3_a123456789b123456789c123456789d123456789e123456789f123"]
  quiet: [invalid-value]

- name: a value that follows a key which the rules change would never settle
  given: [web]
  spec:
    rules:
    - labels: {was: {field: spec.template.metadata.labels.tier}}
    - labels: {tier: back}
  results:
  - error unstable-rules Deployment/web <pod>.labels.was | from "front" to "back"

- name: kustomize may have respelt an unquoted fraction
  kustomize: true
  given: [{like: web, spec: {version: 1.1}}]
  spec: {rules: [{labels: {version: {field: spec.version}}}]}
  results:
  - error unquoted-value Deployment/web <pod>.labels.version | spec.version of Deployment web

- name: a Secret's data is no value, in any field
  given: [web]
  spec:
    rules:
    - annotations:
        a: {field: data.token, from: {kind: Secret}}
        b: {field: "metadata.annotations[kubectl.kubernetes.io/last-applied-configuration]", from: {kind: Secret|ConfigMap}}
        c: {field: metadata.labels.team, from: {kind: Secret}}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].annotations.a.field | a Secret's data
  - error invalid-config PodMetadata/test spec.rules[0].annotations.b.field | a Secret's data

- name: nor if from names no kind
  given: [web, {apiVersion: v1, kind: Secret, metadata: {name: api}, stringData: {token: hunter2}}]
  spec: {rules: [{annotations: {a: {field: stringData.token, from: {name: api}, default: x}}}]}
  results:
  - error no-source Deployment/web spec.template | is a Secret

- name: computed values that cannot be used
  given: [web]
  spec:
    rules:
    - labels:
        a: {field: metadata.name, image: tag}
        b: {image: tag, from: {kind: Namespace}}
        c: {field: metadata.name, container: web}
        d: {field: metadata.name, default: {field: kind}}
        e: {image: version}
        f: {checksum: [Service]}
        g: {field: "metadata..name"}
        h: {name: null}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].labels.a | exactly one of field, image and checksum
  - error invalid-config PodMetadata/test spec.rules[0].labels.b | only with field
  - error invalid-config PodMetadata/test spec.rules[0].labels.c | only with image
  - error invalid-config PodMetadata/test spec.rules[0].labels.d | not text
  - error invalid-config PodMetadata/test spec.rules[0].labels.e.image | tag, name, digest
  - error invalid-config PodMetadata/test spec.rules[0].labels.f.checksum[0] | ConfigMap, Secret
  - error invalid-config PodMetadata/test spec.rules[0].labels.g.field | a field name is missing
  - "error invalid-config PodMetadata/test spec.rules[0].labels.h | {field: metadata.name}"

- name: a literal value expands no name
  given: [web]
  spec: {rules: [{labels: {a: "{name}-pods"}, annotations: {b: "{name}-pods"}}]}
  results:
  - "error invalid-value PodMetadata/test spec.rules[0].labels.a | {field: metadata.name}"
  - "warning placeholder PodMetadata/test spec.rules[0].annotations.b | {field: metadata.name}"

- name: verbose says where a value is from
  given: [web]
  spec: {verbose: true, rules: [{labels: {version: {image: tag}}}]}
  changes: [Deployment/web <pod>.labels.version = "1"]
  results:
  - info change Deployment/web <pod>.labels.version | to "1" on its pods, from the image tag

- name: selectors on the Namespace and the ServiceAccount count the pods that they cannot judge
  given:
  - web-in-shop
  - {like: db, metadata: {namespace: shop}}
  - {like: migrate, metadata: {namespace: absent}}
  - shop
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: storage, namespace: shop, annotations: {example.com/id: abc}}}
  spec:
    rules:
    - {selectors: [{namespaceSelector: "team=retail,kubernetes.io/metadata.name!=other"}], labels: {a: x}}
    - {selectors: [{serviceAccountAnnotationSelector: example.com/id}], labels: {b: x}}
  changes:
  - Deployment/shop/web <pod>.labels.a = "x"
  - StatefulSet/shop/db <pod>.labels.a = "x"
  - StatefulSet/shop/db <pod>.labels.b = "x"
  results:
  - warning no-match PodMetadata/test spec.rules[0].selectors[0] | 1 pod template ... their Namespace
  - warning no-match PodMetadata/test spec.rules[1].selectors[0] | 2 pod templates ... their ServiceAccount

- name: a required value must match as a whole, under each key of a pattern
  given: [web]
  spec: {rules: [{labels: {x/a: "1", x/b: 2b}, require: {labels: [tier=front|back, app=we, "x/*=[0-9]+", team=.*]}}]}
  results:
  - error missing-key Deployment/web <pod>.labels.app | is "web" ... matches "we"
  - error missing-key Deployment/web <pod>.labels.x/b | is "2b"
  - error missing-key Deployment/web <pod>.labels.team | have no label "team"

- name: required values that cannot be used
  given: [web]
  spec: {rules: [{require: {labels: [tier=, "tier=(", "a,b"]}}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].require.labels[0] | KEY=REGEXP
  - error invalid-config PodMetadata/test spec.rules[0].require.labels[1] | not a regular expression
  - error invalid-config PodMetadata/test spec.rules[0].require.labels[2] | one KEY

- name: an exclude that cannot be judged says that the rule's pods are not excluded
  given: [web-in-shop, db]
  spec: {rules: [{selectors: [{name: web}], exclude: [{namespaceSelector: frozen}], labels: {a: x}}]}
  changes: [Deployment/shop/web <pod>.labels.a = "x"]
  results:
  - warning no-match PodMetadata/test spec.rules[0].exclude[0] | 1 pod template, so they are not excluded

- name: the label with a Namespace's name needs no Namespace in the input
  given: [web-in-shop, {like: db, metadata: {namespace: data}}]
  spec:
    rules:
    - {selectors: [{namespaceSelector: kubernetes.io/metadata.name=shop}], labels: {a: x}}
    - {exclude: [{namespaceSelector: "kubernetes.io/metadata.name in (shop)"}], labels: {b: x}}
    - {selectors: [{namespaceSelector: "kubernetes.io/metadata.name=shop,team"}], labels: {c: x}}
  changes: [Deployment/shop/web <pod>.labels.a = "x", StatefulSet/data/db <pod>.labels.b = "x"]
  results:
  - warning no-match PodMetadata/test spec.rules[2].selectors[0] | 1 pod template, so they do not match

- name: a source that names the default namespace and a copy that names none are one object
  given: [web, settings, {like: settings, metadata: {namespace: shop}}]
  spec: {defaultNamespace: shop, rules: [{labels: {team: {field: metadata.labels.team, from: {kind: ConfigMap}}}}]}
  changes: [Deployment/web <pod>.labels.team = "platform"]

- name: an absent value is no fault in a map that the pods have no field for
  given: [{apiVersion: example.com/v1, kind: Backup, metadata: {name: daily}, spec: {}}]
  spec:
    workloads: [{group: example.com, kind: Backup, pods: [{at: spec, annotations: podAnnotations}]}]
    rules: [{labels: {a: {field: spec.absent}}, annotations: {b: {field: metadata.name}}}]
  changes: [Backup/daily spec.podAnnotations.b = "daily"]
  results:
  - warning unreachable Backup/daily spec | no field for labels

- name: each template of a resource has its own image and checksum
  given:
  - like: pipeline
    spec:
      steps:
      - template: {spec: {containers: [{name: a, image: "a:1"}]}}
      - template: {spec: {containers: [{name: b, image: "b:2", envFrom: [{configMapRef: {name: settings}}]}]}}
  - settings
  spec:
    workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.steps[].template"}]}]
    rules: [{labels: {sum: {checksum: [ConfigMap]}, version: {image: tag}}}]
  changes:
  - Pipeline/build spec.steps[0].template.metadata.labels.version = "1"
  - Pipeline/build spec.steps[1].template.metadata.labels.version = "2"
  - Pipeline/build spec.steps[1].template.metadata.labels.sum = "..."
