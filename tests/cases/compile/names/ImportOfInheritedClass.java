import java.util.HashMap.Entry;
class Pairs {}
