The tutorial's files are its Java blocks, each named in its first line. Its sessions print what they show.

  $ mkdir class; page="$ROOT/docs/tutorial.md"
  $ awk '/^```$/ { file = "" } file { print > file } last == "```java" { file = $2 } { last = $0 }' "$page"
  $ sed -n '/^```console/,/^```$/p' "$page" | grep -v '^```' > session
  $ sed -n 's/^\$ //p' session | sh > printed
  $ grep -v '^\$ ' session | diff - printed
