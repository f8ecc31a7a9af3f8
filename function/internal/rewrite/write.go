package rewrite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"

	"github.com/moby/sys/atomicwriter"

	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/internal/parallel"
)

var (
	errChanged    = errors.New("it has changed since it was read; run the command again")
	errExists     = errors.New("it exists, but was not among the inputs")
	errNotRegular = errors.New("it is not a regular file")
)

// Write replaces each file atomically, and returns the paths of those that it has replaced. It writes none unless all
// are writable and still as they were read. After that it stops at the first error, or when the context ends.
func Write(ctx context.Context, files []File) (written []string, err error) {
	targets := parallel.Map(files, func(f File) target { return target{f, folder.RealPath(f.Path)} })
	// One probe for each folder is enough, if it is for the longest name.
	longest := map[string]string{}
	for _, t := range targets {
		if dir := filepath.Dir(t.real); len(t.real) > len(longest[dir]) {
			longest[dir] = t.real
		}
	}
	errs := parallel.Map(targets, func(t target) error {
		if _, err := t.verify(); err != nil {
			return t.failure(err)
		}
		if longest[filepath.Dir(t.real)] != t.real {
			return nil
		}
		return t.probeFolder()
	})
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	done := parallel.Map(targets, func(t target) bool {
		if ctx.Err() != nil {
			return false
		}
		err := t.replace()
		if err != nil {
			stop(t.failure(err))
		}
		return err == nil
	})
	for i, f := range files {
		if done[i] {
			written = append(written, f.Path)
		}
	}
	if len(written) < len(files) {
		return written, context.Cause(ctx)
	}
	return written, nil
}

// A target is a file with the path that its links lead to.
type target struct {
	File
	real string
}

func (t target) failure(err error) error {
	return fmt.Errorf("cannot write %s: %w", t.Path, folder.Cause(err))
}

// verify checks that the file is as it was read. It returns the file whose permissions and owner the new one takes,
// which for a new file is its folder.
func (t target) verify() (fs.FileInfo, error) {
	info, err := os.Stat(t.real)
	switch {
	case t.IsNew && errors.Is(err, fs.ErrNotExist):
		return os.Stat(filepath.Dir(t.real))
	case err != nil:
		return nil, err
	case t.IsNew:
		return nil, errExists
	case !info.Mode().IsRegular():
		return nil, errNotRegular
	}
	// A rename would replace a read-only file too, so ask for the right to write.
	file, err := os.OpenFile(t.real, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	now, err := io.ReadAll(file)
	if err == nil && string(now) != t.Old {
		err = errChanged
	}
	return info, err
}

// probeFolder checks that a temporary file can be made beside the file, with the longest name that atomicwriter may
// give it.
func (t target) probeFolder() error {
	name := fmt.Sprintf(".tmp-%s%010d", filepath.Base(t.real), rand.Uint32()) //nolint:gosec // O_EXCL makes a guessed name harmless.
	probe, err := os.OpenFile(filepath.Join(filepath.Dir(t.real), name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	switch {
	case errors.Is(err, syscall.ENAMETOOLONG):
		return t.failure(errors.New("its name leaves no room for that of a temporary file; shorten it"))
	case err != nil:
		return t.failure(fmt.Errorf("its folder takes no new file: %w", folder.Cause(err)))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (t target) replace() error {
	// Writing the other files has taken time, so look again.
	like, err := t.verify()
	if err != nil {
		return err
	}
	mode := like.Mode().Perm()
	if t.IsNew {
		mode &= 0o664
	}
	if err := atomicwriter.WriteFile(t.real, []byte(t.New()), mode); err != nil {
		return err
	}
	copyOwner(t.real, like)
	return nil
}
