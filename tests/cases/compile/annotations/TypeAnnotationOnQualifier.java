import java.lang.annotation.*;
@Target(ElementType.TYPE_USE)
@interface Note {}
class Shop {
    @Note java.lang.String name;
}
