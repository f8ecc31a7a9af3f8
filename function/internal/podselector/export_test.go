package podselector

func (a Affected) IsComplete() bool       { return a.isComplete() }
func (a Affected) Selectors() []*Selector { return a.selectors }
