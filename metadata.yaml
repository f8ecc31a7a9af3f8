image: localhost/podmeta
description: >-
  Set labels and annotations on the pods of the workloads that you select, change nothing else, and report what the
  cluster would only say later.
tags:
- mutator
- validator
