/* This writes the C for each IR instruction, mostly from a template in which `$0` to `$3` stand for the
 * operands. Run-time checks are written in place, and call the runtime only when their quick test fails. The
 * C must mean the same to libtcc and to gcc (with -fwrapv and no strict aliasing), so shift masks, MIN_VALUE
 * / -1 and saturating casts are spelt out, and no expression has a side effect. */
#include "translate/emit/emitter.h"

#include "runtime/abi.h"

enum { ARGUMENT_REGISTERS = 8 };

void add_template(Writer *writer, const Instruction *instruction, const char *format) {
    for (const char *mark; (mark = strchr(format, '$')); format = mark + 2) {
        buffer_add_bytes(writer->text, format, (size_t)(mark - format));
        if (mark[1] == 's')
            buffer_add_number(writer->text, instruction->site);
        else if (mark[1] == 't')
            add_class_pointer(writer->unit, writer->text, instruction->type);
        else
            add_value(writer, instruction->operands.items[mark[1] - '0']);
    }
    buffer_add(writer->text, format);
}

static bool tests_exact_class(const Instruction *instruction) {
    return instruction->type->kind == TYPE_CLASS && has_no_subclass(instruction->type->symbol);
}

bool repeats_operands(const Writer *writer, const Instruction *instruction) {
    switch (instruction->opcode) {
    case IR_CHECK_INDEX:
    case IR_CHECK_BOUNDS:
    case IR_CHECK_CAST:
    case IR_NOTE_CANCELLING:
    case IR_DISPATCH: return true;
    case IR_IS_INSTANCE: return tests_exact_class(instruction);
    default: return is_special_division(writer, instruction);
    }
}

static const char *special_binary(const Writer *writer, const Instruction *instruction) {
    Primitive primitive = instruction->operands.items[0].type->primitive;
    bool is_long = primitive == PRIMITIVE_LONG;
    if (is_special_division(writer, instruction)) return division_template(writer, instruction);
    switch (instruction->operator_kind) {
    case OPERATOR_REMAINDER:
        return primitive == PRIMITIVE_FLOAT    ? "((float)rt_remainder($0,$1))"
               : primitive == PRIMITIVE_DOUBLE ? "rt_remainder($0,$1)"
                                               : NULL;
    case OPERATOR_SHIFT_LEFT: return is_long ? "($0<<($1&63))" : "($0<<($1&31))";
    case OPERATOR_SHIFT_RIGHT: return is_long ? "($0>>($1&63))" : "($0>>($1&31))";
    case OPERATOR_SHIFT_UNSIGNED:
        return is_long ? "((long)((unsigned long)$0>>($1&63)))" : "((int)((unsigned)$0>>($1&31)))";
    default: return NULL;
    }
}

static void add_operation(Writer *writer, const Instruction *instruction) {
    bool is_binary = instruction->opcode == IR_BINARY;
    const char *special = is_binary ? special_binary(writer, instruction) : NULL;
    add_template(writer, instruction, special ? special : is_binary ? "($0" : "(");
    if (special) return;
    buffer_add(writer->text, operator_info[instruction->operator_kind].text);
    add_template(writer, instruction, is_binary ? "$1)" : "$0)");
}

static const char *storage_type(Primitive primitive) {
    return primitive <= PRIMITIVE_BYTE   ? "signed char"
           : primitive == PRIMITIVE_CHAR ? "unsigned short"
                                         : primitive_info[primitive].keyword;
}

/* The start of the member of `union Object` that holds elements or fields of this type. */
static const char *storage_word(Primitive primitive) {
    return primitive_info[primitive == PRIMITIVE_BOOLEAN ? PRIMITIVE_BYTE : primitive].keyword;
}

static void add_conversion(Writer *writer, const Instruction *instruction) {
    Primitive from = instruction->operands.items[0].type->primitive, to = instruction->result.type->primitive;
    /* libtcc drops a cast to `unsigned short` of a signed byte that is still in memory. */
    if (to == PRIMITIVE_CHAR && !is_floating(from)) {
        add_template(writer, instruction, "((int)$0&65535)");
        return;
    }
    buffer_add(writer->text, to < PRIMITIVE_INT ? "((int)(" : "((");
    buffer_add(writer->text, storage_type(to));
    add_template(writer, instruction,
                 !is_floating(from) || is_floating(to) ? ")$0)"
                 : to == PRIMITIVE_LONG                ? ")rt_to_long($0))"
                                                       : ")rt_to_int($0))");
}

static void add_element(Writer *writer, const Instruction *instruction) {
    add_template(writer, instruction, "$0->");
    buffer_add(writer->text, storage_word(instruction->operands.items[0].type->element->primitive));
    add_template(writer, instruction, "s[$1]");
}

static void add_field(Writer *writer, const Instruction *instruction) {
    Variable *field = instruction->field;
    Primitive primitive = field_primitive(field);
    if (is_static(field->modifiers)) {
        add_static(writer->unit, writer->text, field);
        buffer_add_char(writer->text, '.');
        buffer_add(writer->text, c_word(primitive));
        buffer_add(writer->text, "_value");
        return;
    }
    add_template(writer, instruction, "$0->");
    buffer_add(writer->text, storage_word(primitive));
    buffer_add(writer->text, "_fields[");
    if (is_linked(writer->unit, field->owner))
        add_linked_number(writer->unit, writer->text, (SurfacePart){.field = field});
    else
        buffer_add_number(writer->text, field_index(field));
    buffer_add_char(writer->text, ']');
}

void add_operands(Writer *writer, const Instruction *instruction) {
    for (int index = 0; index < instruction->operands.count; index++) {
        if (index) buffer_add_char(writer->text, ',');
        add_value(writer, instruction->operands.items[index]);
    }
}

static void add_dispatch_target(Writer *writer, const Instruction *instruction) {
    ClassSymbol *owner = instruction->method->owner;
    int usual = is_interface(owner) ? usual_interface_number(owner) : -1;
    bool searches = is_interface(owner) && usual < 0;
    add_template(writer, instruction, searches ? "rt_interface_method($0,&" : "$0->type->");
    if (searches)
        buffer_format(writer->text, "%s,", class_reference(writer->unit, owner));
    else if (usual >= 0)
        buffer_format(writer->text, "usual[%d][", usual);
    else
        buffer_add(writer->text, "methods[");
    if (is_linked(writer->unit, owner))
        add_linked_number(writer->unit, writer->text, (SurfacePart){.method = instruction->method});
    else
        buffer_add_number(writer->text, instruction->method->slot);
    buffer_add_char(writer->text, searches ? ')' : ']');
}

static void add_call(Writer *writer, const Instruction *instruction) {
    if (add_hot_call(writer, instruction)) return;
    const ClassSymbol *owner = instruction->method->owner;
    if (instruction->opcode == IR_CALL && !is_linked(writer->unit, owner) &&
        (!writer->unit->is_sharing || is_precompiled(owner->file))) {
        buffer_add(writer->text, method_reference(writer->unit, instruction->method));
    } else {
        buffer_add(writer->text, "((");
        add_signature(writer->text, instruction->method, "(*)", NULL);
        buffer_add_char(writer->text, ')');
        if (instruction->opcode == IR_CALL)
            buffer_add(writer->text, method_reference(writer->unit, instruction->method));
        else
            add_dispatch_target(writer, instruction);
        buffer_add_char(writer->text, ')');
    }
    buffer_add(writer->text, instruction->operands.count ? "(frame+1," : "(frame+1");
    add_operands(writer, instruction);
    /* On arm64, Debian's libtcc loses a comparison that comes last while it puts arguments on the stack.
     */
    if (instruction->operands.count >= ARGUMENT_REGISTERS &&
        LAST(instruction->operands).type->primitive == PRIMITIVE_BOOLEAN)
        buffer_add(writer->text, "&1");
    buffer_add_char(writer->text, ')');
}

/* The elements are written as the bytes of a string, which libtcc reads far faster than an initialiser. */
static void add_element_bytes(Writer *writer, const Instruction *instruction) {
    Primitive primitive = instruction->result.type->element->primitive;
    buffer_add_char(writer->text, '"');
    FOR_EACH (operand, instruction->operands) {
        union {
            float single;
            int64_t whole;
            unsigned char bytes[sizeof(int64_t)];
        } element = {.whole = operand.constant->integer};
        if (primitive == PRIMITIVE_FLOAT) element.single = (float)operand.constant->real;
        for (int index = 0; index < primitive_info[primitive].size; index++)
            add_escaped_byte(writer->text, element.bytes[index]);
    }
    buffer_add(writer->text, "\")");
}

static void add_new_array(Writer *writer, const Instruction *instruction) {
    int count = instruction->operands.count;
    bool is_filled = instruction->opcode == IR_FILLED_ARRAY;
    add_template(writer, instruction,
                 is_filled    ? "rt_new_filled_array(frame,$s,"
                 : count == 1 ? "rt_new_array(frame,$s,"
                              : "rt_new_arrays(frame,$s,");
    add_class_pointer(writer->unit, writer->text, instruction->result.type->element);
    buffer_add_char(writer->text, ',');
    if (is_filled || count > 1) {
        buffer_add_number(writer->text, count);
        buffer_add_char(writer->text, ',');
    }
    if (is_filled) {
        add_element_bytes(writer, instruction);
        return;
    }
    add_operands(writer, instruction);
    buffer_add_char(writer->text, ')');
}

void add_expression(Writer *writer, const Instruction *instruction) {
    if (writer->is_hot && add_hot_allocation(writer, instruction)) return;
    switch (instruction->opcode) {
    case IR_UNARY:
    case IR_BINARY: add_operation(writer, instruction); break;
    case IR_CONVERT: add_conversion(writer, instruction); break;
    case IR_LENGTH: add_template(writer, instruction, "$0->length"); break;
    case IR_CLASS: add_template(writer, instruction, "((Ref)$t)"); break;
    case IR_IS_INSTANCE:
        add_template(writer, instruction,
                     tests_exact_class(instruction) ? "($0&&$0->type==$t)" : "rt_is_instance($0,$t)");
        break;
    case IR_HAS_CLASS: add_template(writer, instruction, "($0->type==$t)"); break;
    case IR_LOAD_ELEMENT: add_element(writer, instruction); break;
    case IR_LOAD_FIELD: add_field(writer, instruction); break;
    case IR_TRACE: add_trace_hook(writer, instruction); break;
    case IR_STEPS: buffer_add(writer->text, "rt_steps_taken()"); break;
    case IR_START_METER: add_template(writer, instruction, "rt_start_meter($s)"); break;
    case IR_WORK_DONE: add_template(writer, instruction, "rt_work[$0]"); break;
    case IR_DISTURB: add_template(writer, instruction, "rt_disturb($0,$1,$2,$3)"); break;
    case IR_CAUGHT: buffer_add(writer->text, "rt_exception"); break;
    case IR_NEW: add_template(writer, instruction, "rt_new(frame,$s,$t)"); break;
    case IR_NEW_ARRAY:
    case IR_FILLED_ARRAY: add_new_array(writer, instruction); break;
    case IR_CALL:
    case IR_DISPATCH: add_call(writer, instruction); break;
    case IR_DISPATCHES_HERE:
        buffer_format(writer->text, "((Code)%s==",
                      method_reference(writer->unit, instruction->place ? instruction->place->method
                                                                        : writer->function->method));
        add_dispatch_target(writer, instruction);
        buffer_add_char(writer->text, ')');
        break;
    default: add_value(writer, instruction->operands.items[0]);
    }
}

static void add_iteration(Writer *writer, const Instruction *instruction) {
    const Loop *loop = instruction->loop;
    add_template(writer, instruction,
                 loop->is_watched                 ? "rt_watch_loop(frame,$s,"
                 : loop->course == COURSE_TOWARDS ? "rt_count(frame,$s,"
                                                  : "rt_iterate(frame,$s,");
    buffer_add_number(writer->text, writer->is_precompiled ? 0 : loop->nesting);
    if (loop->is_watched) {
        buffer_add_char(writer->text, ',');
        buffer_add_number(writer->text,
                          (loop->depends_on_heap ? LOOP_DEPENDS_ON_HEAP : 0) |
                              (loop->course == COURSE_WALK ? LOOP_IS_BOUNDED : 0) |
                              (loop->seems_to_near && !loop->seems_to_recede ? LOOP_SEEMS_TO_NEAR : 0));
        buffer_add(writer->text, ",\"");
        FOR_EACH (value, loop->state)
            buffer_add_char(writer->text, primitive_info[value.type->primitive].descriptor);
        buffer_add_char(writer->text, '"');
        FOR_EACH (value, writer->function->is_optimized ? instruction->operands : loop->state) {
            buffer_add_char(writer->text, ',');
            add_value(writer, value);
        }
    }
    buffer_add_char(writer->text, ')');
}

static void add_step(Writer *writer, const Instruction *instruction) {
    bool has_value = instruction->operands.count > 3;
    Primitive primitive = has_value ? LAST(instruction->operands).type->primitive : PRIMITIVE_VOID;
    add_template(writer, instruction, "rt_note_step(frame,$0,$1,$2,");
    buffer_add_number(writer->text, primitive_info[primitive].descriptor);
    add_template(writer, instruction, has_value ? ",$3)" : ")");
}

/* The condition that usually holds, what is done if it does not, and whether the code can go on after that.
 */
static const struct {
    const char *condition, *otherwise;
    bool resumes;
} checks[IR_COUNT_OF_OPCODES] = {
    [IR_CHECK_NULL] = {"$0", "rt_fail_null(frame,$s)", false},
    [IR_CHECK_INDEX] = {"$0&&(unsigned)$1<$0->length", "rt_fail_index(frame,$s,$0,$1)", false},
    [IR_CHECK_BOUNDS] = {"(unsigned)$1<$0->length", "rt_fail_index(frame,$s,$0,$1)", false},
    [IR_CHECK_DIVISOR] = {"$0", "rt_fail_division(frame,$s)", false},
    [IR_CHECK_CAST] = {"!$0||$0->type==$t", "rt_check_cast(frame,$s,$0,$t)", true},
    [IR_ENTER] = {"--rt_fuel>=0&&frame<=rt_last_frame", "rt_enter(frame,$s)", true},
    [IR_ITERATE] = {"--rt_fuel>=0", NULL, true}};

/* A class has a table for each usual interface that it implements, which settles a cast to one. */
static const char *condition_of(const Writer *writer, const Instruction *check) {
    bool casts_to_class = check->opcode == IR_CHECK_CAST && check->type->kind == TYPE_CLASS;
    int usual = casts_to_class ? usual_interface_number(check->type->symbol) : -1;
    return usual < 0 ? checks[check->opcode].condition
                     : arena_format(writer->unit->arena, "!$0||$0->type->usual[%d]", usual);
}

bool is_check(const Instruction *instruction) { return checks[instruction->opcode].condition; }

void begin_frame(Writer *writer, const Instruction *instruction) {
    if (instruction->place) buffer_format(writer->text, "{Frame*frame=base+%d;", instruction->place->depth);
}

void end_frame(Writer *writer, const Instruction *instruction) {
    if (instruction->place) buffer_add_char(writer->text, '}');
}

static void add_failure(Writer *writer, const Instruction *instruction) {
    if (instruction->opcode == IR_ITERATE)
        add_iteration(writer, instruction);
    else if (instruction->opcode == IR_CHECK_CAST && writer->function->is_optimized &&
             tests_exact_class(instruction))
        add_template(writer, instruction, "rt_fail_cast(frame,$s,$0,$t)");
    else
        add_template(writer, instruction, checks[instruction->opcode].otherwise);
}

/* The system's compiler orders the code itself, so this needs no guard. */
static void add_optimized_check(Writer *writer, const Instruction *instruction) {
    const char *step = hot_condition(writer, instruction);
    buffer_add(writer->text, "if(__builtin_expect(!(");
    add_template(writer, instruction, step ? step : condition_of(writer, instruction));
    buffer_add(writer->text, "),0)){");
    begin_frame(writer, instruction);
    add_failure(writer, instruction);
    buffer_add(writer->text, step ? ";*fuel=rt_fuel;" : ";");
    end_frame(writer, instruction);
    buffer_add(writer->text, "}\n");
}

static void add_check(Writer *writer, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    if (opcode == IR_ENTER && writer->is_precompiled) buffer_add(writer->text, "*frame=0;");
    const char *hot = hot_condition(writer, instruction);
    size_t start = guard_begin(writer, instruction, hot ? hot : condition_of(writer, instruction),
                               checks[opcode].resumes);
    add_failure(writer, instruction);
    if (hot) buffer_add(writer->text, ";*fuel=rt_fuel");
    guard_end(writer, start, checks[opcode].resumes);
}

static const char *statement_template(const Instruction *instruction) {
    switch (instruction->opcode) {
    case IR_CHECK_STORE: return "rt_check_store(frame,$s,$0,$1)";
    case IR_COUNT: return instruction->operands.count ? "rt_counters[$s]+=$0" : "++rt_counters[$s]";
    case IR_NOTE_ARRAY: return "rt_note_array($s,$0,$1)";
    case IR_NOTE_ELEMENT: return "rt_note_element($s,$0,$1,$2)";
    case IR_NOTE_ENTRY: return "rt_note_entry(frame,$s,$0)";
    case IR_NOTE_MARK: return "rt_note_mark($0)";
    case IR_NOTE_PATH: return "rt_note_path(frame,$0)";
    case IR_NOTE_CALL:
    case IR_NOTE_RETURN: return "*frame=$s";
    case IR_KEEP: return "__asm__ volatile(\"\"::\"g\"($0))";
    case IR_NOTE_LATEST_RETURN: return "rt_note_return(frame,$s)";
    case IR_START_METER: return "rt_start_meter($s)";
    case IR_END_METER: return "rt_end_meter($0)";
    case IR_ADD_WORK: return "rt_work[$0]+=$1";
    case IR_NOTE_DIGITS: return "rt_note_digits($0)";
    /* The result is less than an eighth of the first number, whatever their signs. */
    case IR_NOTE_CANCELLING: return "if(($0*8<$1)==($0*-8<$1)&&$1!=0)rt_disturb($0,$1,$2,$3)";
    case IR_NOTE_STATE: return "rt_note_state(frame,$s)";
    default: return "rt_note_value(frame,$s,$0)";
    }
}

void add_statement(Writer *writer, const Instruction *instruction) {
    if (is_check(instruction)) {
        (writer->function->is_optimized ? add_optimized_check : add_check)(writer, instruction);
        return;
    }
    switch (instruction->opcode) {
    case IR_INITIALIZE:
        add_initialization(writer->unit, writer->text, instruction->type->symbol, instruction->site);
        return;
    case IR_TRACE: add_trace_hook(writer, instruction); break;
    case IR_CHARGE: add_charge(writer, instruction); break;
    case IR_NOTE_STEP: add_step(writer, instruction); break;
    case IR_CALL:
    case IR_DISPATCH: add_call(writer, instruction); break;
    case IR_STORE_ELEMENT:
    case IR_STORE_FIELD:
        (instruction->opcode == IR_STORE_FIELD ? add_field : add_element)(writer, instruction);
        buffer_add_char(writer->text, '=');
        add_value(writer, LAST(instruction->operands));
        break;
    default: add_template(writer, instruction, statement_template(instruction));
    }
    buffer_add(writer->text, ";\n");
}
