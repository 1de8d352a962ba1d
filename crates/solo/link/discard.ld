/* GNU ld forgets --strip-debug when it is given the symbols to keep. A panic aborts, so no Rust is unwound. */
SECTIONS {
    /DISCARD/ : { *(.debug_*) *.rlib:*(.eh_frame .gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .comment;
