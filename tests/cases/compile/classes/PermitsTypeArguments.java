sealed interface Shape permits Dot<String> {}
record Dot<T>() implements Shape {}
