"""MkDocs hooks that join the guides, the sources that they link to, the web builds and the reference in one site."""
import json
import posixpath
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[3]
# ./dev docs has put Doxygen's output here, and a link to each web build in play/.
INPUT = ROOT / "build/docs-input"
# A code block or span, which is left alone, or else a relative link's path.
CODE_OR_LINK = re.compile(r"```.*?```|`[^`\n]*`|(?<=\]\()(?P<path>[\w./@-]+)(?=[)#])", re.DOTALL)
LANGUAGES = {".cpp": "cpp", ".hpp": "cpp", ".js": "js", ".html": "html", ".cmake": "cmake"}


def page_of(path: str) -> str:
    """Returns the site's page for a file or a folder of the project."""
    if path.startswith("docs/"):
        return path.removeprefix("docs/")
    return f"source/{path.removesuffix('.md')}.md"


def replace_links(markdown: str, path: str, replace: Callable[[str], str]) -> str:
    """Rewrites the links of the project's file `path`. `replace` gets each target's path from the project's root."""

    def one(match: re.Match[str]) -> str:
        if not match["path"]:
            return match[0]
        return replace(posixpath.normpath(posixpath.join(posixpath.dirname(path), match["path"])))

    return CODE_OR_LINK.sub(one, markdown)


def player_for(path: str) -> str:
    """Returns a frame that runs the example or the game at `path`, or nothing if it has no web build."""
    name = Path(path).stem
    if Path(path).parent.name not in ("examples", "games") or not (INPUT / "play" / name).exists():
        return ""
    return (
        f'<iframe src="../../play/{name}/index.html" title="{name}" allow="fullscreen; gamepad" '
        'style="width: 100%; aspect-ratio: 16 / 9; border: 0"></iframe>\n\nClick the picture to play.\n\n'
    )


def describe(path: str) -> str:
    """Returns the Markdown that shows a file of the project, or lists the sources in a folder."""
    source = ROOT / path
    if source.suffix == ".md":
        return source.read_text("utf-8")
    heading = f"# {path}\n\n{player_for(path)}"
    if source.is_dir():
        names = sorted(file.name for file in source.iterdir() if file.suffix in LANGUAGES)
        return heading + "".join(f"- [{name}]({source.name}/{name})\n" for name in names)
    return f"{heading}```{LANGUAGES.get(source.suffix, '')}\n{source.read_text('utf-8')}```\n"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Adds the reference, and a page for whatever a page links to outside docs/."""

    def add(page: str) -> None:
        files.append(File(page, str(INPUT), config.site_dir, config.use_directory_urls))

    def follow(path: str) -> str:
        page = page_of(path)
        if not path.startswith("docs/") and not files.get_file_from_path(page):
            add(page)
            markdown = replace_links(describe(path), path, lambda target: link_from(page, follow(target)))
            (INPUT / page).parent.mkdir(parents=True, exist_ok=True)
            (INPUT / page).write_text(markdown, "utf-8")
        return page

    for guide in (ROOT / "docs").rglob("*.md"):
        replace_links(guide.read_text("utf-8"), guide.relative_to(ROOT).as_posix(), follow)
    for file in (INPUT / "reference").glob("*.*"):
        add(f"reference/{file.name}")
    return files


def link_from(page: str, target: str) -> str:
    return posixpath.relpath(target, posixpath.dirname(page) or ".")


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    """Leads a guide's links to the pages that `on_files` added."""
    uri = page.file.src_uri
    if uri.startswith("source/"):
        return markdown
    return replace_links(markdown, f"docs/{uri}", lambda target: link_from(uri, page_of(target)))


def reference_entries() -> Iterator[dict[str, str]]:
    """Yields a search entry for each page of the reference, followed by one for each declaration on it."""
    for page in ElementTree.parse(INPUT / "reference.tag").getroot():
        if page.attrib["kind"] not in ("class", "struct", "group"):
            continue
        file = page.findtext("filename", "")
        name = page.findtext("name", "").removeprefix("parlor::")
        declarations = {}
        for member in page.findall("member"):
            if member.findtext("anchorfile") == file:
                kind, own_name, arguments = (member.findtext(part, "") for part in ("type", "name", "arglist"))
                declarations[f"#{member.findtext('anchor')}"] = f"{kind} {own_name}{arguments}"
        # As for a guide, the page's entry has all of its text, and the first section's is shown as its summary.
        texts = {"": " ".join(declarations.values()), "#details": "API reference", **declarations}
        for anchor, text in texts.items():
            yield {"location": f"reference/{file}{anchor}", "title": name, "text": text}


def on_post_build(config: MkDocsConfig) -> None:
    """Copies the web builds, and makes the search cover the reference in place of the sources."""
    site = Path(config.site_dir)
    shutil.copytree(INPUT / "play", site / "play")

    index_file = site / "search/search_index.json"
    index = json.loads(index_file.read_text("utf-8"))
    index["docs"] = [entry for entry in index["docs"] if not re.match("source/(?!CHANGELOG)", entry["location"])]
    index["docs"] += reference_entries()
    index_file.write_text(json.dumps(index), "utf-8")
