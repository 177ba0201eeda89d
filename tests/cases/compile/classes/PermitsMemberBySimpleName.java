sealed interface Shape permits Dot {
    record Dot() implements Shape {}
}
