# Both hooks read whole folders, since a Service in one file selects the pods of another.
- id: podmeta-check
  name: podmeta check
  description: Report what is wrong with the labels and annotations of pods.
  entry: podmeta check
  args: [.]
  language: golang
  files: (?i)\.(ya?ml|json)$
  pass_filenames: false
- id: podmeta-inject
  name: podmeta inject
  description: Set the labels and annotations of pods, in place.
  entry: podmeta inject --write
  args: [--config, podmeta.yaml, .]
  language: golang
  files: (?i)\.(ya?ml|json)$
  pass_filenames: false
