/* These checks keep another site from using a visitor's browser against this one. The Host header is checked
 * against DNS rebinding, and a change needs a header of our own, which a forged request cannot carry, and
 * must not come from another origin. This file also works out the client's address for the rate limits,
 * trusting X-Forwarded-For only from a proxy on this machine. */
#include "harness/serve/serve.h"

#include "grammar/support/text.h"

#include <arpa/inet.h>

/* IPv4 addresses are mapped into IPv6. */
static bool read_address(const char *text, struct in6_addr *address) {
    *address = (struct in6_addr){.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    return inet_pton(AF_INET, text, &address->s6_addr[12]) == 1 || inet_pton(AF_INET6, text, address) == 1;
}

static bool is_loopback(const char *text) {
    struct in6_addr address;
    return read_address(text, &address) &&
           (IN6_IS_ADDR_LOOPBACK(&address) ||
            (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[12] == IN_LOOPBACKNET));
}

static const char *without_port(Arena *arena, const char *host) {
    return *host == '[' ? arena_copy(arena, host + 1, strcspn(host + 1, "]"))
                        : arena_copy(arena, host, strcspn(host, ":"));
}

/* A site whose name has been pointed at this machine is the same origin as this one to a browser, so a server
 * that knows its own names answers to no other. */
void check_host(ApiCall *call) {
    const char *url = call->settings->url, *host = header(call, MHD_HTTP_HEADER_HOST);
    if (!host || (!url && !is_loopback(call->settings->listen))) return;
    const char *name = without_port(call->arena, host);
    struct in6_addr address;
    if (strcasecmp(name, "localhost") == 0 || read_address(name, &address)) return;
    if (!url || strcasecmp(name, without_port(call->arena, strstr(url, "://") + strlen("://"))) != 0)
        refuse(call, MHD_HTTP_MISDIRECTED_REQUEST,
               "This server does not go by that name. Its --url sets the name.");
}

static bool is_own_origin(const ApiCall *call, const char *origin) {
    const char *url = call->settings->url, *host = header(call, MHD_HTTP_HEADER_HOST);
    return (url && strcasecmp(origin, url) == 0) ||
           (host && !is_behind_tls(call) &&
            strcasecmp(origin, arena_format(call->arena, "http://%s", host)) == 0);
}

void check_forgery(ApiCall *call) {
    const char *mark = header(call, "X-Requested-With"), *origin = header(call, MHD_HTTP_HEADER_ORIGIN),
               *site = header(call, "Sec-Fetch-Site");
    if (!mark || strcmp(mark, "assay") != 0)
        refuse(call, MHD_HTTP_FORBIDDEN, "A change needs the header `X-Requested-With: assay`.");
    if ((origin && !is_own_origin(call, origin)) || (site && strcmp(site, "same-origin") != 0))
        refuse(call, MHD_HTTP_FORBIDDEN,
               "This request came from another site, or the server's --url is wrong.");
}

bool is_behind_tls(const ApiCall *call) {
    return call->settings->url && starts_with(call->settings->url, "https:");
}

static const char *peer_of(const ApiCall *call) {
    const struct sockaddr *peer =
        MHD_get_connection_info(call->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    const void *address = peer->sa_family == AF_INET
                              ? (const void *)&((const struct sockaddr_in *)peer)->sin_addr
                              : &((const struct sockaddr_in6 *)peer)->sin6_addr;
    return inet_ntop(peer->sa_family, address, arena_allocate(call->arena, INET6_ADDRSTRLEN),
                     INET6_ADDRSTRLEN);
}

static enum MHD_Result note_forwarding(void *last, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    (void)kind;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0)
        *(const char **)last = strrchr(value, ',') ? strrchr(value, ',') + 1 : value;
    return MHD_YES;
}

/* Only the last forwarded address was written by the proxy. The client may have made up the others. */
const char *client_address(const ApiCall *call) {
    enum { NETWORK_BYTES = 8 };
    const char *peer = peer_of(call), *forwarded = NULL;
    if (call->settings->url && is_loopback(peer))
        MHD_get_connection_values(call->connection, MHD_HEADER_KIND, note_forwarding, &forwarded);
    struct in6_addr address;
    if (!forwarded || !read_address(forwarded + strspn(forwarded, " "), &address))
        read_address(peer, &address);
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        memset(address.s6_addr + NETWORK_BYTES, 0, sizeof address - NETWORK_BYTES);
    return inet_ntop(AF_INET6, &address, arena_allocate(call->arena, INET6_ADDRSTRLEN), INET6_ADDRSTRLEN);
}
