import pytest

from tenochtitlan_desk.web.pages import joined


def test_a_template_string_of_several_lines_is_refused_since_joining_would_change_it(tmp_path):
    main = tmp_path / "main.js"
    main.write_text("// One ` in a comment is none.\nconst address = `http://${host}`;\n")
    assert "`http://${host}`" in joined(main)
    main.write_text("const text = `first\n  // second\n`;\n")
    with pytest.raises(ValueError, match="template string"):
        joined(main)
