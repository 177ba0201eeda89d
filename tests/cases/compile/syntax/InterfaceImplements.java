interface A implements Cloneable {}
