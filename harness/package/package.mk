# Installing, and what a release is made of: a source tarball and a Debian package, both in build/.

.PHONY: install uninstall dist deb

PACKAGES += dpkg-dev

VERSION := $(shell sed -n 's/^.define ASSAY_VERSION "\(.*\)"/\1/p' harness/api/assay.h)
# Not every shell expands the tilde in `PREFIX=~/.local`.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
TARGET = $(DESTDIR)$(PREFIX)

# The program and the library both look for their helpers in ../libexec/assay.
HELPERS := assay-worker assay-tracer assay-solver assay-serve
# Each is SOURCE:PLACE.
INSTALLED_PROGRAMS := $(BUILD)/assay:bin/assay $(foreach name,$(HELPERS),$(BUILD)/$(name):libexec/assay/$(name))
INSTALLED_DATA := $(BUILD)/$(SONAME):lib/$(SONAME) harness/api/assay.h:include/assay.h \
    harness/package/completion.bash:share/bash-completion/completions/assay \
    harness/package/completion.zsh:share/zsh/vendor-completions/_assay \
    harness/package/completion.fish:share/fish/vendor_completions.d/assay.fish
WRITTEN_IN_PLACE := lib/libassay.so lib/pkgconfig/assay.pc share/man/man1/assay.1
place_of = "$(TARGET)/$(lastword $(subst :, ,$(1)))"
install_each = $(foreach pair,$(2),install -D -m $(1) $(firstword $(subst :, ,$(pair))) $(call place_of,$(pair)) &&) true

install: all
	@$(call install_each,755,$(INSTALLED_PROGRAMS))
	@$(call install_each,644,$(INSTALLED_DATA))
	@ln -sf $(SONAME) "$(TARGET)/lib/libassay.so"
	@printf '%s\n' 'prefix=$(PREFIX)' 'Name: assay' 'Description: Grades Java against an annotated reference' \
	    'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lassay' | \
	    install -D -m 644 /dev/stdin "$(TARGET)/lib/pkgconfig/assay.pc"
	@harness/package/manual $(BUILD)/assay "$(PREFIX)/share/doc/assay" | \
	    install -D -m 644 /dev/stdin "$(TARGET)/share/man/man1/assay.1"
	@harness/package/documents "$(TARGET)/share/doc/assay"

uninstall:
	rm -f $(foreach pair,$(INSTALLED_PROGRAMS) $(INSTALLED_DATA) $(WRITTEN_IN_PLACE),$(call place_of,$(pair)))
	rm -rf "$(TARGET)/share/doc/assay"
	[ ! -d "$(TARGET)/libexec/assay" ] || rmdir "$(TARGET)/libexec/assay"

dist:
	@mkdir -p build
	git archive --prefix=assay-$(VERSION)/ --output=build/assay-$(VERSION).tar.gz HEAD

deb: all
	rm -rf build/deb
	$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=build/deb/debian/assay
	harness/package/deb build/deb $(VERSION)
