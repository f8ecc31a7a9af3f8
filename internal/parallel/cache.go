package parallel

import "sync"

// Cache computes the value for each key once, however many goroutines ask for it. The zero Cache is ready.
type Cache[K comparable, V any] struct{ values sync.Map }

// Get returns a key's value. Only the first call for the key runs compute, and the others wait for it.
func (c *Cache[K, V]) Get(key K, compute func() V) V {
	value, ok := c.values.Load(key)
	if !ok {
		value, _ = c.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return value.(func() V)()
}
