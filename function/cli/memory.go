package cli

import (
	"os"
	"runtime/debug"
)

// TuneMemory suits the garbage collector to a short run that parses much and keeps little. GOGC overrides it.
func TuneMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(150)
	}
}
