embed-title = Embed in your site
embed-back = Back
embed-open = Open in Oware
