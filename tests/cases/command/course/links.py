"""Prints each relative link, in the Markdown under a folder, whose file or heading is missing."""

import os
import re
import sys
from pathlib import Path


def pages_under(root):
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name not in ('build', '.git')]
        yield from (Path(folder, name) for name in names if name.endswith('.md'))


def prose_of(page):
    return re.sub(r'^```.*?^```$', '', page.read_text(encoding='utf-8'), flags=re.M | re.S)


def anchors_of(page):
    headings = re.findall(r'^#+ (.*)', prose_of(page), re.M)
    return {re.sub(r'[^\w -]', '', heading.lower()).replace(' ', '-') for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition('#')
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.is_file() and anchor in anchors_of(target))


for page in sorted(pages_under(sys.argv[1])):
    for link in re.findall(r'\]\(([^/):][^):]*)\)', re.sub(r'`[^`\n]*`', '', prose_of(page))):
        if not leads_somewhere(page, link):
            print(f'{page.relative_to(sys.argv[1])}: {link}')
