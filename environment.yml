# From the checkout: conda env create -f environment.yml && conda activate crackers-lab && crackers-lab
name: crackers-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - networkx>=3.4
  - pandas>=2.2
  - plotly>=6.1
  - scipy>=1.14
  - pip
  - pip:
      - .
