sealed interface Shape permits Dot, Dot {}
record Dot() implements Shape {}
