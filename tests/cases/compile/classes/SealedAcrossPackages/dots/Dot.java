package dots;
public final class Dot implements shapes.Shape {}
