# A layer's config replaces the row's whole config, so fetchProvider is restated for the hosts that ship one.
- id: web
  config:
    searchProvider: !!js process.env.DSH_WEB_SEARCH_PROVIDER?.trim() || 'verified'
    fetchProvider: http
- insert:
    - id: web-search-bocha
      name: dsh-web-search-verified/bocha
    - id: web-search-gemini
      name: dsh-web-search-verified/gemini
    - id: web-search-verified
      name: dsh-web-search-verified
