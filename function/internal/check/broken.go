package check

import (
	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// brokenTemplate reports a map that cannot be read. If no rule needs that map, the run can go on.
func brokenTemplate(_ *Context, o *rule.Outcome) []finding.Finding {
	if o.Err == nil {
		return nil
	}
	return []finding.Finding{{Check: config.InvalidInput, Preexisting: o.Status != rule.Unreadable, Location: o.Err.Location, Message: o.Err.Reason}}
}

func malformedWorkload(_ *Context, o *rule.Outcome) []finding.Finding {
	return asFindings(config.MalformedWorkload, o.Malformed)
}

func duplicateKeys(_ *Context, o *rule.Outcome) []finding.Finding {
	return asFindings(config.DuplicateKey, o.Duplicates)
}

func asFindings(check config.CheckID, errs []*workload.ReadError) []finding.Finding {
	var findings []finding.Finding
	for _, err := range errs {
		findings = append(findings, finding.Finding{Check: check, Preexisting: check == config.MalformedWorkload, Location: err.Location, Message: err.Reason})
	}
	return findings
}

func encryptedWorkload(_ *Context, o *rule.Outcome) []finding.Finding {
	if !o.Resource.Encrypted || !o.IsEdited() {
		return nil
	}
	return []finding.Finding{o.AboutChange(config.InvalidInput, o.AllEdits()[0],
		", but sops keeps a MAC of this resource and would refuse to decrypt it; run podmeta on the decrypted file, or "+inConfig(o.Rules...)+"exclude this workload")}
}
