import final java.util.List;
class A {}
