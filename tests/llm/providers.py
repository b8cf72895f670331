"""Items for a `Scripted` server that count tokens, cut replies off and refuse requests as hosted models do."""

import json

from tests.llm.scripted import Response, failure, reply

OUTPUT_LIMIT = (
    "Could not finish the message because max_tokens or model output limit was reached. "
    "Please try again with higher max_tokens."
)
STYLES = ("gemini", "gpt", "gpt 400", "apart", "inline", "silent")
"""How a model shows that thinking took its room."""

# By the release of vLLM whose source has the words. In 0.16 the count stops at the first token too many.
VLLM = {
    "0.8": "This model's maximum context length is {context} tokens. However, you requested {total} tokens ({prompt} "
    "in the messages, {limit} in the completion). Please reduce the length of the messages or completion.",
    "0.11": "'max_tokens' or 'max_completion_tokens' is too large: {limit}. This model's maximum context length is "
    "{context} tokens and your request has {prompt} input tokens ({limit} > {context} - {prompt}).",
    "0.16": "You passed {one_too_many} input tokens and requested {limit} output tokens. However, the model's context "
    "length is only {context} tokens, resulting in a maximum input length of {left} tokens.",
    "0.16, limit alone": "max_tokens={limit}cannot be greater than max_model_len=max_total_tokens={context}. "
    "Please request fewer output tokens.",
    "0.33": "max_tokens={limit} cannot be greater than max_model_len={context}. Please request fewer output tokens.",
}


def gemini_error(status, message, *details):
    return Response([{"error": {"code": status, "message": message, "details": details}}], status)


def gemini_quota(delay, quota="GenerateRequestsPerMinutePerProjectPerModel", message="You exceeded your quota."):
    used = {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota}]}
    return gemini_error(429, message, used, {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay})


def limit_of(request):
    return request.get("max_tokens") or request.get("max_completion_tokens")


class Thinker:
    """Thinks for so many tokens, which count against the limit, and then gives `answer`: any item of a script."""

    def __init__(self, answer, style="gemini", thinks=3000, *, prompt=100, context=10**6, refusal=VLLM["0.11"]):
        self.answer, self.style, self.thinks = answer, style, thinks
        self.prompt, self.context, self.refusal = prompt, context, refusal

    def __call__(self, request):
        if self.style.startswith("gpt") and "max_tokens" in request:
            return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        prompt, context = self.prompt, self.context
        limit = limit_of(request) or max(1, context - prompt)
        if prompt + limit > context:
            sums = {"total": prompt + limit, "left": context - limit, "one_too_many": context - limit + 1}
            message = self.refusal.format(prompt=prompt, limit=limit, context=context, **sums)
            return Response({"object": "error", "message": message, "type": "BadRequestError", "code": 400}, 400)
        if limit < self.thinks + 10:
            return self._cut_off(limit)
        answer = self.answer(request) if callable(self.answer) else self.answer
        return self._counted(answer if isinstance(answer, Response) else reply(answer), self.thinks, 10)

    def _cut_off(self, limit):
        if self.style == "gpt 400":
            return failure(400, OUTPUT_LIMIT)
        text = {"gemini": '{\n  "', "inline": "<think>" + json.dumps({"concerns": []}) * limit}.get(self.style)
        written = 3 * (self.style == "gemini")
        return self._counted(reply(text, "stop" if self.style == "silent" else "length"), limit - written, written)

    def _counted(self, response, thought, written):
        usage = {"prompt_tokens": self.prompt, "total_tokens": self.prompt + thought + written}
        usage["completion_tokens"] = written if self.style == "gemini" else thought + written
        if self.style.startswith("gpt"):
            usage["completion_tokens_details"] = {"reasoning_tokens": thought}
        if self.style == "apart":
            response.body["choices"][0]["message"]["reasoning_content"] = "Let me see."
        response.body["usage"] = usage
        return response
