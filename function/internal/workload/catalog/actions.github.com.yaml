- group: actions.github.com
  kind: AutoscalingRunnerSet
  source: actions/actions-runner-controller@2ee6b3b, controllers/actions.github.com/resourcebuilder.go
  pods:
  - component: runner
    at: spec.template
    reserved: [actions.github.com/scale-set-name, actions.github.com/scale-set-namespace, actions-ephemeral-runner]
    lifecycle: batch
  # The controller copies listenerTemplate into an AutoscalingListener, whose schema requires containers.
  # No podSelector: the listener runs in the controller's namespace.
  # The resource's own labels win over the template's, but go to every object of the scale set.
  - component: listener
    at: spec.listenerTemplate
    when: spec
    winningLabels: metadata.labels
    reserved:
    - actions.github.com/scale-set-name
    - actions.github.com/scale-set-namespace
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/version
    lifecycle: service
    note: Add a spec.listenerTemplate whose spec.containers has one entry, named listener.
