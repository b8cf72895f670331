"""Loads a model's weights in the form that this machine runs fastest."""

from __future__ import annotations

from typing import Any

import torch
import transformers


def load_weights(source: str, dtype: str | None = None) -> Any:
    device, fastest = _placement()
    # Neither a repository's own code nor pickled weights are ever run.
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        source, dtype=dtype or fastest, trust_remote_code=False, use_safetensors=True
    )
    model = model.to(device).eval()
    if device == "cpu" and model.dtype == fastest == torch.bfloat16 and _can_pack():
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                _pack(module)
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


def _can_pack() -> bool:
    """The operators are torch's private ones, so they are tried before they are trusted."""
    layer, x = torch.nn.Linear(64, 32, dtype=torch.bfloat16), torch.randn(1, 3, 64, dtype=torch.bfloat16)
    with torch.inference_mode():
        expected = layer(x)
        try:
            _pack(layer)
            return torch.allclose(layer(x), expected, atol=0.05)
        except (AttributeError, RuntimeError, TypeError):
            return False
