- group: batch.volcano.sh
  kind: Job
  source: volcano-sh/volcano@ed72c7c, pkg/controllers/job/job_controller_util.go and pkg/webhooks/admission/jobs/validate
  pods:
  - component: task
    at: spec.tasks[].template
    reserved: [volcano.sh/job-name, volcano.sh/job-namespace, volcano.sh/task-spec, volcano.sh/task-index, volcano.sh/queue-name]
    lifecycle: batch
    immutable: true
