//go:build e2e

// Package cluster_test has a real kube-apiserver judge what podmeta prints and what it reports.
// It needs etcd, kube-apiserver and kube-controller-manager 1.34 on PATH.
//
// A test runs podmeta with inject or policy, and sends the result with the methods of server. No controller runs unless
// it calls runControllers, and no scheduler or kubelet ever does.
package cluster_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// server is shared by all tests, each of which keeps to namespaces of its own.
var server *client

var plane controlPlane

func TestMain(m *testing.M) {
	code := 1
	err := plane.start()
	if err == nil {
		code = m.Run()
	}
	if err = errors.Join(err, plane.stop()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// controlPlane is etcd and kube-apiserver on loopback, with their files in one folder.
type controlPlane struct {
	dir       string
	processes []*exec.Cmd
}

func (p *controlPlane) start() (err error) {
	if p.dir, err = os.MkdirTemp("", "podmeta-cluster-"); err != nil {
		return err
	}
	ports, err := freePorts(3)
	if err != nil {
		return err
	}
	etcdURL, peerURL, apiPort := "http://127.0.0.1:"+ports[0], "http://127.0.0.1:"+ports[1], ports[2]
	token := rand.Text()
	if err := p.writeCredentials(token); err != nil {
		return err
	}
	if err := p.launch("etcd",
		"--data-dir=etcd", "--unsafe-no-fsync", "--log-level=error",
		"--listen-client-urls="+etcdURL, "--advertise-client-urls="+etcdURL,
		"--listen-peer-urls="+peerURL, "--initial-advertise-peer-urls="+peerURL, "--initial-cluster=default="+peerURL,
	); err != nil {
		return err
	}
	if err := p.launch("kube-apiserver",
		"--etcd-servers="+etcdURL, "--cert-dir=.", "--token-auth-file=tokens.csv", "--anonymous-auth=false",
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+apiPort,
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--service-account-issuer=podmeta", "--service-account-key-file=sa.key", "--service-account-signing-key-file=sa.key",
		// Nothing creates the default service account that this plugin would wait for.
		"--disable-admission-plugins=ServiceAccount",
		"--feature-gates=MutatingAdmissionPolicy=true", "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
	); err != nil {
		return err
	}
	err = eventually(func() (err error) {
		server, err = connect("https://127.0.0.1:"+apiPort, token, filepath.Join(p.dir, "apiserver.crt"))
		return err
	})
	if err != nil {
		log, _ := os.ReadFile(filepath.Join(p.dir, "log")) // The first error is the one to report.
		return fmt.Errorf("kube-apiserver did not become ready: %w\n%s", err, log)
	}
	return nil
}

func (p *controlPlane) writeCredentials(token string) error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	der, err := x509.MarshalECPrivateKey(key)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(p.dir, "sa.key"), pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), 0o600),
		os.WriteFile(filepath.Join(p.dir, "tokens.csv"), []byte(token+",tester,tester,system:masters\n"), 0o600),
	)
}

// launch starts a program that runs until all tests are done.
func (p *controlPlane) launch(program string, args ...string) error {
	cmd, err := p.run(context.Background(), program, args...)
	if cmd.Process != nil {
		p.processes = append(p.processes, cmd)
	}
	return err
}

// run starts a program that runs until the context is done.
func (p *controlPlane) run(ctx context.Context, program string, args ...string) (*exec.Cmd, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	log, err := os.OpenFile(filepath.Join(p.dir, "log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return cmd, err
	}
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = p.dir, log, log, endWithParent()
	return cmd, errors.Join(cmd.Start(), log.Close())
}

// stop kills the processes, since their data is thrown away.
func (p *controlPlane) stop() error {
	var errs []error
	for _, cmd := range p.processes {
		errs = append(errs, cmd.Process.Kill())
		_ = cmd.Wait() // It reports the kill.
	}
	return errors.Join(append(errs, os.RemoveAll(p.dir))...)
}

// freePorts holds each port until it has them all, so that they differ.
func freePorts(count int) ([]string, error) {
	var ports []string
	for range count {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		if err != nil {
			return nil, err
		}
		defer listener.Close() //nolint:errcheck // Nothing was written.
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports, nil
}

// eventually tries until there is no error, and returns the last one if that takes too long even for a busy machine.
func eventually(try func() error) error {
	deadline := time.Now().Add(time.Minute)
	for {
		if err := try(); err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(100 * time.Millisecond)
	}
}
