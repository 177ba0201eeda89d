package shapes;
public sealed interface Shape permits dots.Dot {}
