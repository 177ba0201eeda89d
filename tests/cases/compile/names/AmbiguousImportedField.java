import static java.lang.Integer.*;
import static java.lang.Long.*;
class Limits {
    long largest = MAX_VALUE;
}
