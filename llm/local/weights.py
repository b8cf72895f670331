"""Loads a model's weights in the form that this machine runs fastest."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
import transformers


def load_weights(source: str, dtype: str | None = None, seeing: bool = False) -> Any:
    device, fastest = _placement()
    halved = device == "cpu" and dtype == "float16" and _works(_halve, torch.float32)
    # Neither a repository's own code nor pickled weights are ever run.
    loader: Any = transformers.AutoModelForImageTextToText if seeing else transformers.AutoModelForCausalLM
    model = loader.from_pretrained(
        source, dtype=torch.float32 if halved else dtype or fastest, trust_remote_code=False, use_safetensors=True
    )
    model = model.to(device).eval()
    if halved or (device == "cpu" and model.dtype == fastest == torch.bfloat16 and _works(_pack, fastest)):
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                (_halve if halved else _pack)(module)
    return model


def _placement() -> tuple[str, torch.dtype]:
    """Decoding is bound by memory traffic, so 16 bits win wherever the hardware computes in them."""
    if torch.cuda.is_available():
        return "cuda", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float16
    if torch.backends.mps.is_available():
        return "mps", torch.float16
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    return "cpu", torch.bfloat16 if native else torch.float32


def _pack(layer: Any) -> None:
    """Lays the weights out for oneDNN once, which torch otherwise does at every step. No precision is lost."""
    packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), 16)
    layer.forward = lambda x: torch.ops.mkldnn._linear_pointwise(x, packed, layer.bias, "none", [], "")


def _halve(layer: Any) -> None:
    """Keeps the weights in 16 bits, and computes in 32. Laying them out is too slow to be the default."""
    weight, bias = layer.weight.detach(), None if layer.bias is None else layer.bias.detach()
    if weight.abs().max() <= torch.finfo(torch.float16).max:
        packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)
        layer.forward = lambda x: torch.ops.quantized.linear_dynamic_fp16(x, packed)
        layer.weight = torch.nn.Parameter(weight.new_empty(0), requires_grad=False)


def _works(pack: Callable[[Any], None], dtype: torch.dtype) -> bool:
    """The operators are torch's private ones, so they are tried before they are trusted."""
    layer, x = torch.nn.Linear(64, 32, dtype=dtype), torch.randn(1, 3, 64, dtype=dtype)
    with torch.inference_mode():
        expected = layer(x)
        try:
            pack(layer)
            return torch.allclose(layer(x), expected, atol=0.05)
        except (AttributeError, RuntimeError, TypeError):
            return False
