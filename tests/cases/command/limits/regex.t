PCRE2's own limits make a program `unsupported`. They never change what it prints.

  $ matches() { echo "void main() { String wide = \"\\u4e00\"; System.out.println(($2).matches($1)); }" > Main.java; assay run Main.java 2> /dev/null || echo "status $?"; }
  $ matches 'wide.repeat(8000)' 'wide.repeat(8000)'; matches 'wide.repeat(8000)' 'wide.repeat(8001)'
  true
  false
  $ matches 'wide.repeat(9000)' 'wide.repeat(9001)'
  status 3
  $ matches '"a{65535}"' '"a".repeat(65535)'; matches '"a{65536}"' '"a".repeat(65536)'
  true
  status 3
  $ matches '"(".repeat(249) + ")".repeat(249)' '""'; matches '"(".repeat(250) + ")".repeat(250)' '""'
  true
  status 3
  $ matches '"(?:ab)*"' '"ab".repeat(100000)'; matches '"(?:ab)*"' '"ab".repeat(5000000)'
  true
  status 3
