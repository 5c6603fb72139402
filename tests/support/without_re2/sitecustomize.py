"""Takes from `pyarrow.compute`, once imported, all that needs RE2, which Windows builds lack."""

import sys
from importlib.machinery import PathFinder


def needs_re2(name):
    return "_regex" in name or name == "match_like"


def remove_kernels(compute):
    def guarded(function):
        def call(*args, **keywords):
            given = [*args, *keywords.values()]
            if keywords.get("ignore_case") or any(
                isinstance(value, compute.MatchSubstringOptions)
                and "ignore_case=true" in repr(value)
                for value in given
            ):
                raise NotImplementedError("ignore_case requires RE2")
            if args and isinstance(args[0], str) and needs_re2(args[0]):
                raise KeyError(f"No function registered with name: {args[0]}")
            return function(*args, **keywords)

        return call

    for name in filter(needs_re2, dir(compute)):
        delattr(compute, name)
    plain = ("match_substring", "count_substring", "find_substring", "starts_with", "ends_with")
    for name in (*plain, "call_function", "get_function"):
        setattr(compute, name, guarded(getattr(compute, name)))


class Finder:
    def find_spec(self, name, path, target=None):
        spec = PathFinder.find_spec(name, path) if name == "pyarrow.compute" else None
        if spec:
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), remove_kernels(module))
        return spec


if "pyarrow.compute" in sys.modules:
    remove_kernels(sys.modules["pyarrow.compute"])
else:
    sys.meta_path.insert(0, Finder())
