package value

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// checksumLength is how many hex digits a checksum has. They fit a label.
const checksumLength = 32

// Checksum returns the checksum of the data that the pods use, or "" if none of it is in the input. It also lists what
// the pods need and the input lacks.
//
// The manual defines the checksum. It must never change, because a new value restarts every pod that has it.
func (p Pod) Checksum(kinds []config.ChecksumKind) (sum string, missing []string, err error) {
	var digests []string
	for _, ref := range p.references {
		if !slices.Contains(kinds, ref.kind) {
			continue
		}
		tied := p.reader.index.Referenced(p.Template, workload.GroupKind{Kind: string(ref.kind)}, ref.name)
		if len(tied) == 0 {
			if !ref.optional {
				missing = append(missing, fmt.Sprintf("%s %q", ref.kind, ref.name))
			}
			continue
		}
		data := p.reader.dataOf(tied[0])
		digest := data.digestFor(ref)
		if slices.ContainsFunc(p.reader.distinctData(tied)[1:], func(other *workload.Resource) bool { return p.reader.dataOf(other).digestFor(ref) != digest }) {
			return "", nil, fmt.Errorf("they use %w", index.TieError(tied))
		}
		digests, missing = append(digests, digest), append(missing, data.lacks(ref)...)
	}
	if digests == nil {
		return "", missing, nil
	}
	slices.Sort(digests)
	return hash(strings.Join(digests, "\n") + "\n")[:checksumLength], missing, nil
}

// DataPatches yields each object in the pods' checksum with each patch that changes the data which they use of it.
func (p Pod) DataPatches(kinds []config.ChecksumKind) iter.Seq2[*workload.Resource, *workload.Resource] {
	return func(yield func(object, patch *workload.Resource) bool) {
		for _, ref := range p.references {
			if !slices.Contains(kinds, ref.kind) {
				continue
			}
			for _, object := range p.reader.index.Referenced(p.Template, workload.GroupKind{Kind: string(ref.kind)}, ref.name) {
				for _, patch := range p.reader.index.PatchesOf(object) {
					if p.reader.dataOf(object).isChangedBy(p.reader.dataOf(patch), ref) && !yield(object, patch) {
						return
					}
				}
			}
		}
	}
}

// UsesMoreThan reports whether a patch's pods use data of the input that those of its workload do not.
func (p Pod) UsesMoreThan(base Pod, kinds []config.ChecksumKind) bool {
	return slices.ContainsFunc(p.references, func(ref *reference) bool {
		return slices.Contains(kinds, ref.kind) && !slices.ContainsFunc(base.references, ref.isWithin) &&
			p.reader.index.Referenced(base.Template, workload.GroupKind{Kind: string(ref.kind)}, ref.name) != nil
	})
}

// data is the hashes of one ConfigMap or Secret. The values themselves are not kept.
type data struct {
	kind   string
	hashes map[string]string
	// whole is the digest of all keys.
	whole string
}

// dataFields are where the values are, in rising order of precedence.
var dataFields = []fieldpath.Pattern{fieldpath.Keys("data"), fieldpath.Keys("binaryData"), fieldpath.Keys("stringData")}

// dataOf hashes an object once, however many pods use it.
func (r *Reader) dataOf(object *workload.Resource) *data {
	return r.data.Get(object, func() *data {
		d, fields := &data{kind: object.Kind, hashes: map[string]string{}}, r.index.Fields(object, dataFields...)
		for i, field := range dataFields {
			encoded := field[0].Key == "binaryData" || field[0].Key == "data" && object.GroupKind() == SecretKind
			for key, value := range yamlnode.Entries(fields.Node(i)) {
				d.hashes[key.Value] = hash(decode(yamlnode.Text(value), encoded))
			}
		}
		d.whole = d.digest(maps.Keys(d.hashes))
		return d
	})
}

// distinctData leaves out each definition of an object that has the same data as the one before it.
func (r *Reader) distinctData(tied []*workload.Resource) []*workload.Resource {
	return r.distinct.Of(tied, func(a, b *workload.Resource) bool { return r.dataOf(a).whole == r.dataOf(b).whole })
}

// decode takes text that is not base64, as sops leaves it, as it stands. It still changes when the data does.
func decode(text string, encoded bool) string {
	if encoded {
		if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
			return string(decoded)
		}
	}
	return text
}

func (d *data) digestFor(ref *reference) string {
	if ref.whole {
		return d.whole
	}
	return d.digest(maps.Keys(ref.keys))
}

func (d *data) digest(keys iter.Seq[string]) string {
	var text strings.Builder
	text.WriteString(d.kind + "\n")
	for _, key := range slices.Sorted(keys) {
		if valueHash, ok := d.hashes[key]; ok {
			text.WriteString(key + " " + valueHash + "\n")
		}
	}
	return hash(text.String())
}

func (d *data) isChangedBy(patch *data, ref *reference) bool {
	for key, patched := range patch.hashes {
		if _, isNamed := ref.keys[key]; (ref.whole || isNamed || key == workload.DirectiveKey) && patched != d.hashes[key] {
			return true
		}
	}
	return false
}

// lacks names the keys that a reference needs and the object does not have.
func (d *data) lacks(ref *reference) []string {
	var missing []string
	for _, key := range slices.Sorted(maps.Keys(ref.keys)) {
		if _, ok := d.hashes[key]; !ok && !ref.keys[key] {
			missing = append(missing, fmt.Sprintf("the key %q of %s %q", key, ref.kind, ref.name))
		}
	}
	return missing
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
