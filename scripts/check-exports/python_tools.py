"""Loads the current folder's exports in DeepEval and Ragas, and compares their verdicts on calls with those of run.

Their other metrics need a judge. promptfoo.mjs has left each agent's results here.
"""
import json
import warnings

warnings.simplefilter("ignore")

from deepeval.dataset import EvaluationDataset
from deepeval.metrics import ToolCorrectnessMetric
from deepeval.models import DeepEvalBaseLLM
from deepeval.test_case import LLMTestCase, ToolCall, ToolCallParams
from ragas import EvaluationDataset as RagasDataset
from ragas.messages import AIMessage
from ragas.messages import ToolCall as RagasCall
from ragas.metrics import ToolCallAccuracy


class NoJudge(DeepEvalBaseLLM):
    """The metric wants a model, and never asks it here."""

    load_model = generate = a_generate = get_model_name = lambda self, *_: "none"


def read_lines(name):
    return [json.loads(line) for line in open(name, encoding="utf8")]


cases = {case["id"]: case for case in read_lines("cases.jsonl")}
goldens, conversations = EvaluationDataset(), EvaluationDataset()
goldens.add_goldens_from_json_file(file_path="cases.deepeval.goldens.json")
conversations.add_goldens_from_json_file(file_path="cases.deepeval.conversations.json")
for golden in goldens.goldens:
    case = cases[golden.additional_metadata["id"]]
    assert golden.additional_metadata["input"] == case["input"]
    assert golden.input == case["input"]["user_message"] or json.loads(golden.input) == case["input"] | case["context"]
print(f"DeepEval loaded {len(goldens.goldens) + len(conversations.goldens)} of {len(cases)} cases")

single, multi = (RagasDataset.from_jsonl(f"cases.ragas.{part}-turn.jsonl") for part in ("single", "multi"))
by_message = {case["input"]["user_message"]: case for case in cases.values()}
assert all(sample.user_input in by_message for sample in single)
print(f"Ragas loaded {len(single) + len(multi)} of {len(cases)} cases")


def deepeval_passes(golden, calls):
    metric = ToolCorrectnessMetric(threshold=1, evaluation_params=[ToolCallParams.INPUT_PARAMETERS], model=NoJudge(), async_mode=False)
    made = [ToolCall(name=call["name"], input_parameters=call["arguments"]) for call in calls]
    metric.measure(LLMTestCase(input=golden.input, actual_output="", tools_called=made, expected_tools=golden.expected_tools), _show_indicator=False)
    return metric.is_successful()


def ragas_passes(sample, calls):
    reply = AIMessage(content="", tool_calls=[RagasCall(name=call["name"], args=call["arguments"]) for call in calls])
    return ToolCallAccuracy().multi_turn_score(sample.model_copy(update={"user_input": [*sample.user_input, reply]})) > 0.999


samples = {
    "DeepEval": (deepeval_passes, [(g, g.additional_metadata["id"]) for g in goldens.goldens if g.expected_tools]),
    "Ragas": (ragas_passes, [(s, by_message[s.user_input[0].content]["id"]) for s in multi if s.reference_tool_calls]),
}
for agent in ("right", "wrong"):
    results = {result["id"]: result for result in read_lines(f"{agent}.jsonl")}
    for tool, (passes, own) in samples.items():
        # A forbidden call is only in the words of these exports.
        own = [(sample, results[id]) for sample, id in own if "forbidden_tools" not in cases[id]["expected"]]
        verdicts = [(passes(sample, result["turns"][0]["tool_calls"]), result["status"] == "pass") for sample, result in own]
        agreed = sum(theirs == ours for theirs, ours in verdicts)
        print(f"{tool}, {agent} agent: {agreed} of {len(own)} verdicts on calls as run's, {sum(ours for _, ours in verdicts)} of them passes")
        assert 0 < agreed == len(own)
