package finding

// RunInject is the advice for a change that is still due. A config's mode: check would keep inject from making it.
const RunInject = "run podmeta inject, with no mode: check in the config, and commit the result"
