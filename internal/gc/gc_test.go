package gc

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"
)

func percentNow() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// percentsDuring returns the percentage halfway through many items, and after the last.
func percentsDuring() (halfway, after uint64) {
	const items = 100 * itemsPerStep
	next := Expect(items, 2000)
	for i := range items {
		if next(); i == items/2 {
			halfway = percentNow()
		}
	}
	return halfway, percentNow()
}

func TestThePaceChangesOnlyIfMainAsks(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(123))
	defer ballast.Store(nil)

	t.Setenv("GOGC", "123")
	Pace()
	runtime.GC()
	if halfway, after := percentsDuring(); halfway != 123 || after != 123 {
		t.Fatalf("with GOGC=123: got %d%% and %d%%", halfway, after)
	}

	t.Setenv("GOGC", "")
	Pace()
	for percentNow() != percent {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	if halfway, after := percentsDuring(); halfway <= 2*percent || after != percent {
		t.Errorf("got %d%% halfway and %d%% after, want far more than %d%% and then just that", halfway, after, percent)
	}
}
