"""Finds a model by hub id or folder. A cached model is used without any network request."""

from dataclasses import dataclass
from pathlib import Path

from longchart.errors import LongchartError
from longchart.keys import key

_SETTINGS = ["*.json", "*.txt", "*.model", "*.jinja"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*", "coreml/*", "original/*", "runs/*", "consolidated*"]


@dataclass(frozen=True)
class Checkpoint:
    """One exact version of a model. It names no cache path, so it can be sent to another machine."""

    name: str
    revision: str

    def folder(self, weights: bool = True) -> Path:
        """The local folder with this version's tokenizer and settings, and its weights if asked for."""
        if Path(self.name).is_dir():
            return Path(self.name)
        folder = _cached(self.name, self.revision) or _download(self.name, self.revision, _SETTINGS)
        for pattern in ("*.safetensors", "pytorch_model*.bin"):
            if weights and not _has_weights(folder):
                _download(self.name, self.revision, [pattern])
        return folder


def locate(name: str) -> Checkpoint:
    """Pins a name to a revision: the hub commit, or a digest of a folder's file names, sizes and times."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        files = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(folder.iterdir())]
        return Checkpoint(str(folder.resolve()), key(files))
    return Checkpoint(name, (_cached(name, "main") or _download(name, "main", _SETTINGS)).name)


def _cached(name: str, revision: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(name, "config.json", revision=revision)
    except ValueError as error:
        raise LongchartError(f"The model '{name}' is neither a folder nor a Hugging Face id.") from error
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    return folder if any(folder.glob("tokenizer*")) or any(folder.glob("vocab*")) else None


def _has_weights(folder: Path) -> bool:
    """Whether the weights are all there; a cut-off download of a sharded model leaves only some."""
    names = [file.stem for pattern in ("*.safetensors", "pytorch_model*.bin") for file in folder.glob(pattern)]
    return any("-of-" not in name or int(name.rpartition("-")[2]) <= len(names) for name in names)


def _download(name: str, revision: str, patterns: list[str]) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(
            snapshot_download(name, revision=revision, allow_patterns=patterns, ignore_patterns=_OTHER_RUNTIMES)
        )
    except Exception as error:  # The client raises a different type for each way of failing.
        raise LongchartError(
            f"The model '{name}' is not cached and could not be downloaded ({type(error).__name__}). Check its name, "
            "run `hf auth login` if it is gated, or give the path of a folder that holds it."
        ) from error
