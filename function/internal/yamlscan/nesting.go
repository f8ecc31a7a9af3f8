package yamlscan

// maxDepth is how deep the scanner follows. Deeper text is left to the parser.
const maxDepth = 64

// nesting follows the indentation of block YAML.
type nesting struct {
	levels [maxDepth]level
	depth  int
	// owner is the column of the last key or dash, which a value's later lines must exceed.
	owner int
	// filled is set once that key or dash has its value.
	filled bool
	// badIndent is set if the indentation may be wrong, or goes too deep.
	badIndent bool
}

// level is an open map or list.
type level struct {
	column int32
	list   bool
}

// enter takes a key or a dash.
func (n *nesting) enter(column int, list bool) {
	top, here := n.depth-1, level{int32(column), list} //nolint:gosec // No input is that long.
	// A list may stand in the column of the key that holds it.
	switch opens := top < 0 || !n.filled && (column > n.owner || column == n.owner && list && !n.levels[top].list); {
	case opens && n.depth == maxDepth:
		n.badIndent = true
	case opens:
		n.levels[n.depth] = here
		n.depth++
	default:
		for top > 0 && (n.levels[top].column > here.column || n.levels[top].list && !list && n.levels[top-1].column == here.column) {
			top--
		}
		n.depth = top + 1
		n.badIndent = n.badIndent || n.levels[top] != here
	}
	n.owner, n.filled = column, false
}

// fill takes a value, which may be the first thing on its line.
func (n *nesting) fill(indent int, first bool) {
	n.badIndent = n.badIndent || n.filled || first && indent <= n.owner
	n.filled = true
}
