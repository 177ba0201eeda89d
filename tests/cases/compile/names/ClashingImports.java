import java.util.List;
import java.awt.List;
class A {}
