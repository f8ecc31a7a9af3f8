package manifest

// nesting follows the indentation of block YAML.
type nesting struct {
	levels []level
	// owner is the column of the last key or dash, which a value's later lines must exceed.
	owner int
	// filled is set once that key or dash has its value.
	filled bool
	// crooked is set if the indentation may be wrong, or goes too deep.
	crooked bool
}

// level is an open map or list.
type level struct {
	column int
	list   bool
}

// enter takes a key or a dash.
func (n *nesting) enter(column int, list bool) {
	top := len(n.levels) - 1
	// A list may stand in the column of the key that holds it.
	if top < 0 || !n.filled && (column > n.owner || column == n.owner && list && !n.levels[top].list) {
		n.levels = append(n.levels, level{column, list})
		n.crooked = n.crooked || len(n.levels) > skimDepth
	} else {
		for top > 0 && (n.levels[top].column > column || n.levels[top].list && !list && n.levels[top-1].column == column) {
			top--
		}
		n.levels = n.levels[:top+1]
		n.crooked = n.crooked || n.levels[top] != level{column, list}
	}
	n.owner, n.filled = column, false
}

// fill takes a value, which may be the first thing on its line.
func (n *nesting) fill(indent int, first bool) {
	n.crooked = n.crooked || n.filled || first && indent <= n.owner
	n.filled = true
}
