import java.lang.annotation.*;
@Repeatable(Notes.class)
@interface Note {}
@interface Notes {}
