"""Shows each Casewright case as a pytest test. Put this file beside casewright.yaml.

The cases that pytest selects are played in one run, since some passes rest on what the agent does in the others.
CASEWRIGHT is the command, if not "npx --no-install casewright". CASEWRIGHT_FLAGS are more flags of "run".
"""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
COMMAND = shlex.split(os.environ.get("CASEWRIGHT", "npx --no-install casewright"))
FLAGS = shlex.split(os.environ.get("CASEWRIGHT_FLAGS", "--model none"))


def casewright(*words):
    program = shutil.which(COMMAND[0]) or COMMAND[0]
    done = subprocess.run([program, *COMMAND[1:], *words], cwd=FOLDER, capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1) or not done.stdout:
        pytest.fail(f"casewright {words[0]} could not run: {done.stderr}", pytrace=False)
    return done.stdout


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line.strip()]


CASES = json_lines(casewright("export", "--format", "jsonl", "--out", "-"))


@pytest.fixture(scope="session")
def run(request, tmp_path_factory):
    """The report of the run, and its results."""
    chosen = [item.callspec.params["case_id"] for item in request.session.items if getattr(item, "function", None) is test_case]
    only = [f"--case={case_id}" for case_id in chosen] if len(chosen) < len(CASES) else []
    out = tmp_path_factory.mktemp("casewright") / "results.jsonl"
    report = json.loads(casewright("run", "--json", "--out", str(out), *FLAGS, *only))
    return report, json_lines(out.read_text(encoding="utf-8"))


@pytest.mark.parametrize("case_id", [case["id"] for case in CASES], ids=[f"{case.get('spec', case['kind'])}-{case['id']}" for case in CASES])
def test_case(case_id, run):
    report, results = run
    plays = [result for result in results if result["id"] == case_id]
    known = {failure["id"]: failure["reason"] for failure in report.get("knownFailures", [])}
    worst = min(plays, key=lambda play: ["error", "fail", "unscored", "pass"].index(play["status"]))
    if worst["status"] == "pass":
        return
    if worst["status"] == "fail" and case_id in known:
        pytest.xfail(known[case_id])
    lacks_evidence = any(check.get("lacks") == "evidence" for play in plays for check in play["checks"])
    if worst["status"] == "unscored" and not lacks_evidence:
        pytest.skip(worst["reason"])
    causes = [one["message"] for one in report["diagnoses"] if case_id in one["cases"] and one["status"] == "fail"]
    turns = [f"> {turn.get('message', turn['input'])}\n< {turn['reply']}" for turn in worst["turns"]]
    pytest.fail("\n".join([f"{worst['status']}: {worst['reason']}", *causes, *turns]), pytrace=False)


def test_gate(run):
    """Fails where no single case does, as when nothing was graded or the agent is too slow."""
    report, _ = run
    assert report["objections"] == []
