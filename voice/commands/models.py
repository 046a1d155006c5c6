"""`spielkiste models list|fetch|add`."""

from argparse import Namespace

from models import store
from models.catalogue import MODELS
from models.errors import ModelError
from models.progress import megabytes
from voice.storage.settings_file import load_settings
from voice.system.failure import Failure
from voice.system.files import printable


def run(arguments: Namespace) -> int:
    try:
        {"list": _list, "fetch": _fetch, "add": _add}[arguments.action](arguments)
    except ModelError as error:
        raise Failure(printable(str(error))) from None
    return 0


def _list(arguments: Namespace) -> None:
    """Prints each model's state in whole sentences, which a screen reader reads better than columns."""
    for name, model in MODELS.items():
        if store.installed(name):
            state = "installed" if store.checked(name) else "installed from your own copy"
            print(f"{name}: {state}. {model.title}. Licence: {model.licence}.")
        else:
            files = " and ".join(file.path for file in model.files)
            print(
                f"{name}: not installed. {model.title}. Licence: {model.licence}. "
                f"{megabytes(model.size)}: {files} from {model.address}."
            )
    print(f"Folder: {printable(str(store.root()))}")


def _fetch(arguments: Namespace) -> None:
    names = [name.lower() for name in arguments.names]
    for name in names:
        if name not in (*MODELS, "vosk", "piper"):
            arguments.usage_error(f"there is no model named {name!r}. Choose from {', '.join(MODELS)}.")
    settings = load_settings()
    language = arguments.lang or settings.language
    names = [name if name in MODELS else f"{name}-{language}" for name in names]
    for name in names or [store.choose(arguments.engine or settings.engine, language).name]:
        store.fetch(name)
        print(f"{name} is ready in {printable(str(store.folder(name)))}")


def _add(arguments: Namespace) -> None:
    name = store.add(arguments.path).name
    print(f"{name} is ready in {printable(str(store.folder(name)))}")
