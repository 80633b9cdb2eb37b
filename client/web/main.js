document.body.append("Gemrace");
