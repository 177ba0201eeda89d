import java.lang.annotation.*;
@Target(ElementType.METHOD)
@interface Note {}
@Note
class Shop {}
