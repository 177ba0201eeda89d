# shellcheck shell=sh

# reference JAVA: writes the reference.
reference() {
    echo "import java.util.*; import java.util.stream.*; $1" > Reference.java
}

# answers JAVA...: the status of each, on one line.
answers() {
    rm -rf class && mkdir class
    number=10
    for java; do
        number=$((number + 1))
        echo "import java.util.*; import java.util.stream.*; $java" > "class/$number.java"
    done
    verdicts Reference.java class | cut -d ' ' -f 2 | xargs
}
